interactions:
- request:
    body: '{"name":"t7153142-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/user/repos
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","last_committer_date":"2027-01-04T18:25:34Z","last_author_date":"2027-01-04T18:25:34Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/contents/a?ref=main","html_url":"http://127.0.0.1:41921/alice/t7153142-1/src/branch/main/a","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:41921/alice/t7153142-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/contents/a?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:41921/alice/t7153142-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/96fef224e0e4027f1cb9d4afaeafbe28875957d1","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t7153142-1/commit/96fef224e0e4027f1cb9d4afaeafbe28875957d1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"title":"Crash","body":"One"}'
    headers:
      content-length:
      - '30'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"One","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1151'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"body":"One"}'
    headers:
      content-length:
      - '14'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"One","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z"}

        '
    headers:
      content-length:
      - '865'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","last_commit_sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","last_committer_date":"2027-01-04T18:25:34Z","last_author_date":"2027-01-04T18:25:34Z","type":"file","size":1,"encoding":"base64","content":"Mg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/contents/b?ref=feature","html_url":"http://127.0.0.1:41921/alice/t7153142-1/src/branch/feature/b","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/blobs/d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","download_url":"http://127.0.0.1:41921/alice/t7153142-1/raw/branch/feature/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/contents/b?ref=feature","git":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/blobs/d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","html":"http://127.0.0.1:41921/alice/t7153142-1/src/branch/feature/b"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t7153142-1/commit/fb73964c65da271f90bd4cf16eec60ba9e5b74af","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/96fef224e0e4027f1cb9d4afaeafbe28875957d1","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/trees/922c97754b0be04f70867652da11e384c16c6832","sha":"922c97754b0be04f70867652da11e384c16c6832","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"head":"feature","base":"main","title":"Change","body":"One"}'
    headers:
      content-length:
      - '62'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"One","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones?state=all&page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"description":"One","title":"v1"}'
    headers:
      content-length:
      - '34'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones
  response:
    body:
      string: '{"id":1,"title":"v1","description":"One","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_on":null}

        '
    headers:
      content-length:
      - '194'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"One","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z"}]

        '
    headers:
      content-length:
      - '867'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"One","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1151'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":33,"type":"comment","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"One","created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1184'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/blocks?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"One","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1151'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"One\n\nTheirs"}'
    headers:
      content-length:
      - '24'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"One\n\nTheirs","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1161'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"One\n\nTheirs","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1161'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"One\n\nTheirs","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1161'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"One","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z"}]

        '
    headers:
      content-length:
      - '867'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/blocks?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":33,"type":"comment","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"One","created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1184'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"One\n\nTheirs","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1161'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Mine"}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Mine","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1152'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Mine","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1152'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Ours"}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Ours","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1152'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Ours","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1152'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Final"}'
    headers:
      content-length:
      - '16'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Final","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1153'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Final","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1153'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":33,"type":"comment","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"One","created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1184'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"One","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z"}]

        '
    headers:
      content-length:
      - '867'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/blocks?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Final","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1153'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"One","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z"}]

        '
    headers:
      content-length:
      - '867'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":33,"type":"comment","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"One","created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1184'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/blocks?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Final","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1153'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"One","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:34Z"}]

        '
    headers:
      content-length:
      - '867'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"One\n\nTheirs"}'
    headers:
      content-length:
      - '24'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/comments/33
  response:
    body:
      string: '{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"One\n\nTheirs","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z"}

        '
    headers:
      content-length:
      - '875'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"One\n\nTheirs","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z"}]

        '
    headers:
      content-length:
      - '877'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Final","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1153'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":33,"type":"comment","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"One\n\nTheirs","created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1194'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/blocks?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"One\n\nTheirs","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z"}]

        '
    headers:
      content-length:
      - '877'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Final","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1153'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"One\n\nTheirs","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z"}]

        '
    headers:
      content-length:
      - '877'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Final","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1153'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Mine"}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/comments/33
  response:
    body:
      string: '{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:36Z"}

        '
    headers:
      content-length:
      - '866'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Final","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1153'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:36Z"}]

        '
    headers:
      content-length:
      - '868'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Ours"}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/comments/33
  response:
    body:
      string: '{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Ours","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:36Z"}

        '
    headers:
      content-length:
      - '866'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Final","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1153'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Ours","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:36Z"}]

        '
    headers:
      content-length:
      - '868'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Final"}'
    headers:
      content-length:
      - '16'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/comments/33
  response:
    body:
      string: '{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Final","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:36Z"}

        '
    headers:
      content-length:
      - '867'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Final","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":12,"name":"t7153142-1","owner":"alice","full_name":"alice/t7153142-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1153'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/comments
  response:
    body:
      string: '[{"id":33,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Final","assets":[],"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:36Z"}]

        '
    headers:
      content-length:
      - '869'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":33,"type":"comment","html_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1#issuecomment-33","pull_request_url":"","issue_url":"http://127.0.0.1:41921/alice/t7153142-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Final","created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:36Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1186'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/1/blocks?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/src/commit/fb73964c65da271f90bd4cf16eec60ba9e5b74af/b","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/contents/b?ref=fb73964c65da271f90bd4cf16eec60ba9e5b74af","raw_url":"http://127.0.0.1:41921/alice/t7153142-1/raw/commit/fb73964c65da271f90bd4cf16eec60ba9e5b74af/b"}]

        '
    headers:
      content-length:
      - '415'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"One","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/2/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":34,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2#issuecomment-34","pull_request_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"fb73964c65da271f90bd4cf16eec60ba9e5b74af\"]}","created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:35Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/2/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits?sha=96fef224e0e4027f1cb9d4afaeafbe28875957d1&stat=false&verification=false&files=false&page=1&limit=1&not=fb73964c65da271f90bd4cf16eec60ba9e5b74af
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
      - '0'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","total_count":0,"statuses":null,"repository":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","message":"Initial
        commit\n","url":"http://127.0.0.1:41921/alice/t7153142-1/commit/96fef224e0e4027f1cb9d4afaeafbe28875957d1","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '736'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","created":"2027-01-04T18:25:34Z","html_url":"http://127.0.0.1:41921/alice/t7153142-1/commit/fb73964c65da271f90bd4cf16eec60ba9e5b74af","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/trees/fb73964c65da271f90bd4cf16eec60ba9e5b74af","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","created":"2027-01-04T18:25:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/96fef224e0e4027f1cb9d4afaeafbe28875957d1","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"One","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"One\n\nTheirs"}'
    headers:
      content-length:
      - '24'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"One\n\nTheirs","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"One\n\nTheirs","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"One\n\nTheirs","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/src/commit/fb73964c65da271f90bd4cf16eec60ba9e5b74af/b","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/contents/b?ref=fb73964c65da271f90bd4cf16eec60ba9e5b74af","raw_url":"http://127.0.0.1:41921/alice/t7153142-1/raw/commit/fb73964c65da271f90bd4cf16eec60ba9e5b74af/b"}]

        '
    headers:
      content-length:
      - '415'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/2/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":34,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2#issuecomment-34","pull_request_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"fb73964c65da271f90bd4cf16eec60ba9e5b74af\"]}","created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:35Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/2/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","total_count":0,"statuses":null,"repository":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits?sha=96fef224e0e4027f1cb9d4afaeafbe28875957d1&stat=false&verification=false&files=false&page=1&limit=1&not=fb73964c65da271f90bd4cf16eec60ba9e5b74af
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
      - '0'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","message":"Initial
        commit\n","url":"http://127.0.0.1:41921/alice/t7153142-1/commit/96fef224e0e4027f1cb9d4afaeafbe28875957d1","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '736'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","created":"2027-01-04T18:25:34Z","html_url":"http://127.0.0.1:41921/alice/t7153142-1/commit/fb73964c65da271f90bd4cf16eec60ba9e5b74af","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/trees/fb73964c65da271f90bd4cf16eec60ba9e5b74af","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","created":"2027-01-04T18:25:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/96fef224e0e4027f1cb9d4afaeafbe28875957d1","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"One\n\nTheirs","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:36Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Mine"}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Mine","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Mine","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:36Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Ours"}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Ours","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Ours","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:36Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Final"}'
    headers:
      content-length:
      - '16'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Final","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/src/commit/fb73964c65da271f90bd4cf16eec60ba9e5b74af/b","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/contents/b?ref=fb73964c65da271f90bd4cf16eec60ba9e5b74af","raw_url":"http://127.0.0.1:41921/alice/t7153142-1/raw/commit/fb73964c65da271f90bd4cf16eec60ba9e5b74af/b"}]

        '
    headers:
      content-length:
      - '415'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Final","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","due_date":null,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/2/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":34,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2#issuecomment-34","pull_request_url":"http://127.0.0.1:41921/alice/t7153142-1/pulls/2","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"fb73964c65da271f90bd4cf16eec60ba9e5b74af\"]}","created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:35Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/issues/2/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","total_count":0,"statuses":null,"repository":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/pulls/2/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","created":"2027-01-04T18:25:34Z","html_url":"http://127.0.0.1:41921/alice/t7153142-1/commit/fb73964c65da271f90bd4cf16eec60ba9e5b74af","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/fb73964c65da271f90bd4cf16eec60ba9e5b74af","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/trees/fb73964c65da271f90bd4cf16eec60ba9e5b74af","sha":"fb73964c65da271f90bd4cf16eec60ba9e5b74af","created":"2027-01-04T18:25:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/git/commits/96fef224e0e4027f1cb9d4afaeafbe28875957d1","sha":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/commits?sha=96fef224e0e4027f1cb9d4afaeafbe28875957d1&stat=false&verification=false&files=false&page=1&limit=1&not=fb73964c65da271f90bd4cf16eec60ba9e5b74af
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
      - '0'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"96fef224e0e4027f1cb9d4afaeafbe28875957d1","message":"Initial
        commit\n","url":"http://127.0.0.1:41921/alice/t7153142-1/commit/96fef224e0e4027f1cb9d4afaeafbe28875957d1","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '736'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"One","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '196'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"One","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:35Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '196'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"description":"One\n\nTheirs"}'
    headers:
      content-length:
      - '31'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones/1
  response:
    body:
      string: '{"id":1,"title":"v1","description":"One\n\nTheirs","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"due_on":null}

        '
    headers:
      content-length:
      - '204'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"One\n\nTheirs","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '206'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"One\n\nTheirs","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '206'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"One\n\nTheirs","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '206'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"description":"Mine"}'
    headers:
      content-length:
      - '22'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones/1
  response:
    body:
      string: '{"id":1,"title":"v1","description":"Mine","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"due_on":null}

        '
    headers:
      content-length:
      - '195'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"Mine","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '197'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"description":"Ours"}'
    headers:
      content-length:
      - '22'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones/1
  response:
    body:
      string: '{"id":1,"title":"v1","description":"Ours","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"due_on":null}

        '
    headers:
      content-length:
      - '195'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7153142-1","full_name":"alice/t7153142-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/languages","html_url":"http://127.0.0.1:41921/alice/t7153142-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1","link":"","ssh_url":"root@localhost:alice/t7153142-1.git","clone_url":"http://127.0.0.1:41921/alice/t7153142-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:34Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"Ours","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '197'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"description":"Final"}'
    headers:
      content-length:
      - '23'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones/1
  response:
    body:
      string: '{"id":1,"title":"v1","description":"Final","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"due_on":null}

        '
    headers:
      content-length:
      - '196'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t7153142-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"Final","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:35Z","updated_at":"2027-01-04T18:25:37Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '198'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
