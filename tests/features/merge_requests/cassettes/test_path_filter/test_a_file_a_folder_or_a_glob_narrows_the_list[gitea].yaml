interactions:
- request:
    body: '{"name":"t58327d8-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/user/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","last_committer_date":"2027-01-04T21:46:01Z","last_author_date":"2027-01-04T21:46:01Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/a.txt?ref=main","git":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:36981/alice/t58327d8-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/commits/ff6586aa1a8755483afa02e10fefc749df3395ee","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36981/alice/t58327d8-1/commit/ff6586aa1a8755483afa02e10fefc749df3395ee","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:01Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:01Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"message":"Change","files":[{"operation":"create","path":"src/fares.py","content":"MQo="}],"branch":"main","new_branch":"b0"}'
    headers:
      content-length:
      - '126'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents
  response:
    body:
      string: '{"files":[{"name":"fares.py","path":"src/fares.py","sha":"d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","last_commit_sha":"5707822414c8c4208fd5ec7ddcd43c0a48dfed05","last_committer_date":"2027-01-04T21:46:02Z","last_author_date":"2027-01-04T21:46:02Z","type":"file","size":2,"encoding":"base64","content":"MQo=","target":null,"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=b0","html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/branch/b0/src/fares.py","git_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/blobs/d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","download_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/branch/b0/src/fares.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=b0","git":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/blobs/d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","html":"http://127.0.0.1:36981/alice/t58327d8-1/src/branch/b0/src/fares.py"}}],"commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/commits/5707822414c8c4208fd5ec7ddcd43c0a48dfed05","sha":"5707822414c8c4208fd5ec7ddcd43c0a48dfed05","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36981/alice/t58327d8-1/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:02Z"},"parents":[{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/commits/ff6586aa1a8755483afa02e10fefc749df3395ee","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/trees/606a7e8e60700520e747ef4c19afd5d25089364b","sha":"606a7e8e60700520e747ef4c19afd5d25089364b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"b0","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '54'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b0","ref":"b0","sha":"5707822414c8c4208fd5ec7ddcd43c0a48dfed05","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:02Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"docs/fares.md","content":"MQo="}],"branch":"main","new_branch":"b1"}'
    headers:
      content-length:
      - '127'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents
  response:
    body:
      string: '{"files":[{"name":"fares.md","path":"docs/fares.md","sha":"d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","last_commit_sha":"25376cb241afa3c70508b6584fdf2fc705dccd37","last_committer_date":"2027-01-04T21:46:03Z","last_author_date":"2027-01-04T21:46:03Z","type":"file","size":2,"encoding":"base64","content":"MQo=","target":null,"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/docs/fares.md?ref=b1","html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/branch/b1/docs/fares.md","git_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/blobs/d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","download_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/branch/b1/docs/fares.md","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/docs/fares.md?ref=b1","git":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/blobs/d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","html":"http://127.0.0.1:36981/alice/t58327d8-1/src/branch/b1/docs/fares.md"}}],"commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/commits/25376cb241afa3c70508b6584fdf2fc705dccd37","sha":"25376cb241afa3c70508b6584fdf2fc705dccd37","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36981/alice/t58327d8-1/commit/25376cb241afa3c70508b6584fdf2fc705dccd37","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:03Z"},"parents":[{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/commits/ff6586aa1a8755483afa02e10fefc749df3395ee","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/trees/45b6e88b53a8deb44fad08b41f3b451cfdd45184","sha":"45b6e88b53a8deb44fad08b41f3b451cfdd45184","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"b1","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '54'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b1","ref":"b1","sha":"25376cb241afa3c70508b6584fdf2fc705dccd37","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:03Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"src/fares.py","content":"Mgo="},{"operation":"create","path":"src/night.py","content":"MQo="}],"branch":"main","new_branch":"b2"}'
    headers:
      content-length:
      - '188'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents
  response:
    body:
      string: '{"files":[{"name":"fares.py","path":"src/fares.py","sha":"0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","last_commit_sha":"79e96f906a24438dd06c4959cbc4b26e56997732","last_committer_date":"2027-01-04T21:46:03Z","last_author_date":"2027-01-04T21:46:03Z","type":"file","size":2,"encoding":"base64","content":"Mgo=","target":null,"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=b2","html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/branch/b2/src/fares.py","git_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","download_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/branch/b2/src/fares.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=b2","git":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","html":"http://127.0.0.1:36981/alice/t58327d8-1/src/branch/b2/src/fares.py"}},{"name":"night.py","path":"src/night.py","sha":"d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","last_commit_sha":"79e96f906a24438dd06c4959cbc4b26e56997732","last_committer_date":"2027-01-04T21:46:03Z","last_author_date":"2027-01-04T21:46:03Z","type":"file","size":2,"encoding":"base64","content":"MQo=","target":null,"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/night.py?ref=b2","html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/branch/b2/src/night.py","git_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/blobs/d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","download_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/branch/b2/src/night.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/night.py?ref=b2","git":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/blobs/d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","html":"http://127.0.0.1:36981/alice/t58327d8-1/src/branch/b2/src/night.py"}}],"commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/commits/79e96f906a24438dd06c4959cbc4b26e56997732","sha":"79e96f906a24438dd06c4959cbc4b26e56997732","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36981/alice/t58327d8-1/commit/79e96f906a24438dd06c4959cbc4b26e56997732","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:03Z"},"parents":[{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/commits/ff6586aa1a8755483afa02e10fefc749df3395ee","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/git/trees/e9b19c95d5ccd481aa029bcff1c7ccbfb3763507","sha":"e9b19c95d5ccd481aa029bcff1c7ccbfb3763507","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"b2","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '54'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b2","ref":"b2","sha":"79e96f906a24438dd06c4959cbc4b26e56997732","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:04Z","updated_at":"2027-01-04T21:46:04Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=3&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=2&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":6,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b2","ref":"b2","sha":"79e96f906a24438dd06c4959cbc4b26e56997732","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:04Z","updated_at":"2027-01-04T21:46:04Z","closed_at":null,"pin_order":0},{"id":5,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b1","ref":"b1","sha":"25376cb241afa3c70508b6584fdf2fc705dccd37","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:03Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0},{"id":4,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b0","ref":"b0","sha":"5707822414c8c4208fd5ec7ddcd43c0a48dfed05","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:02Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/3/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py"},{"filename":"src/night.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/night.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py"}]

        '
    headers:
      content-length:
      - '916'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/1/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=5707822414c8c4208fd5ec7ddcd43c0a48dfed05","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py"}]

        '
    headers:
      content-length:
      - '459'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/2/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"docs/fares.md","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/docs/fares.md?ref=25376cb241afa3c70508b6584fdf2fc705dccd37","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md"}]

        '
    headers:
      content-length:
      - '463'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=2&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=3&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":6,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b2","ref":"b2","sha":"79e96f906a24438dd06c4959cbc4b26e56997732","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:04Z","updated_at":"2027-01-04T21:46:04Z","closed_at":null,"pin_order":0},{"id":5,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b1","ref":"b1","sha":"25376cb241afa3c70508b6584fdf2fc705dccd37","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:03Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0},{"id":4,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b0","ref":"b0","sha":"5707822414c8c4208fd5ec7ddcd43c0a48dfed05","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:02Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/3/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py"},{"filename":"src/night.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/night.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py"}]

        '
    headers:
      content-length:
      - '916'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/2/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"docs/fares.md","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/docs/fares.md?ref=25376cb241afa3c70508b6584fdf2fc705dccd37","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md"}]

        '
    headers:
      content-length:
      - '463'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/1/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=5707822414c8c4208fd5ec7ddcd43c0a48dfed05","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py"}]

        '
    headers:
      content-length:
      - '459'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=3&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=2&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":6,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b2","ref":"b2","sha":"79e96f906a24438dd06c4959cbc4b26e56997732","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:04Z","updated_at":"2027-01-04T21:46:04Z","closed_at":null,"pin_order":0},{"id":5,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b1","ref":"b1","sha":"25376cb241afa3c70508b6584fdf2fc705dccd37","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:03Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0},{"id":4,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b0","ref":"b0","sha":"5707822414c8c4208fd5ec7ddcd43c0a48dfed05","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:02Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/2/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"docs/fares.md","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/docs/fares.md?ref=25376cb241afa3c70508b6584fdf2fc705dccd37","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md"}]

        '
    headers:
      content-length:
      - '463'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/1/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=5707822414c8c4208fd5ec7ddcd43c0a48dfed05","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py"}]

        '
    headers:
      content-length:
      - '459'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/3/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py"},{"filename":"src/night.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/night.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py"}]

        '
    headers:
      content-length:
      - '916'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=3&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=2&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":6,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b2","ref":"b2","sha":"79e96f906a24438dd06c4959cbc4b26e56997732","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:04Z","updated_at":"2027-01-04T21:46:04Z","closed_at":null,"pin_order":0},{"id":5,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b1","ref":"b1","sha":"25376cb241afa3c70508b6584fdf2fc705dccd37","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:03Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0},{"id":4,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b0","ref":"b0","sha":"5707822414c8c4208fd5ec7ddcd43c0a48dfed05","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:02Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/3/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py"},{"filename":"src/night.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/night.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py"}]

        '
    headers:
      content-length:
      - '916'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/1/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=5707822414c8c4208fd5ec7ddcd43c0a48dfed05","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py"}]

        '
    headers:
      content-length:
      - '459'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/2/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"docs/fares.md","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/docs/fares.md?ref=25376cb241afa3c70508b6584fdf2fc705dccd37","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md"}]

        '
    headers:
      content-length:
      - '463'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=3&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=2&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":6,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b2","ref":"b2","sha":"79e96f906a24438dd06c4959cbc4b26e56997732","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:04Z","updated_at":"2027-01-04T21:46:04Z","closed_at":null,"pin_order":0},{"id":5,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b1","ref":"b1","sha":"25376cb241afa3c70508b6584fdf2fc705dccd37","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:03Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0},{"id":4,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b0","ref":"b0","sha":"5707822414c8c4208fd5ec7ddcd43c0a48dfed05","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:02Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/2/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"docs/fares.md","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/docs/fares.md?ref=25376cb241afa3c70508b6584fdf2fc705dccd37","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md"}]

        '
    headers:
      content-length:
      - '463'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/3/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py"},{"filename":"src/night.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/night.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py"}]

        '
    headers:
      content-length:
      - '916'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/1/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=5707822414c8c4208fd5ec7ddcd43c0a48dfed05","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py"}]

        '
    headers:
      content-length:
      - '459'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=3&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":6,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b2","ref":"b2","sha":"79e96f906a24438dd06c4959cbc4b26e56997732","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:04Z","updated_at":"2027-01-04T21:46:04Z","closed_at":null,"pin_order":0},{"id":5,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b1","ref":"b1","sha":"25376cb241afa3c70508b6584fdf2fc705dccd37","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:03Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0},{"id":4,"url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t58327d8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ff6586aa1a8755483afa02e10fefc749df3395ee","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"b0","ref":"b0","sha":"5707822414c8c4208fd5ec7ddcd43c0a48dfed05","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t58327d8-1","full_name":"alice/t58327d8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/languages","html_url":"http://127.0.0.1:36981/alice/t58327d8-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1","link":"","ssh_url":"root@localhost:alice/t58327d8-1.git","clone_url":"http://127.0.0.1:36981/alice/t58327d8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:01Z","updated_at":"2027-01-04T21:46:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ff6586aa1a8755483afa02e10fefc749df3395ee","due_date":null,"created_at":"2027-01-04T21:46:02Z","updated_at":"2027-01-04T21:46:03Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls?state=open&page=2&limit=50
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
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/1/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=5707822414c8c4208fd5ec7ddcd43c0a48dfed05","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/5707822414c8c4208fd5ec7ddcd43c0a48dfed05/src/fares.py"}]

        '
    headers:
      content-length:
      - '459'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/3/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"src/fares.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/fares.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/fares.py"},{"filename":"src/night.py","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/src/night.py?ref=79e96f906a24438dd06c4959cbc4b26e56997732","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/79e96f906a24438dd06c4959cbc4b26e56997732/src/night.py"}]

        '
    headers:
      content-length:
      - '916'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/pulls/2/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"docs/fares.md","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t58327d8-1/src/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t58327d8-1/contents/docs/fares.md?ref=25376cb241afa3c70508b6584fdf2fc705dccd37","raw_url":"http://127.0.0.1:36981/alice/t58327d8-1/raw/commit/25376cb241afa3c70508b6584fdf2fc705dccd37/docs/fares.md"}]

        '
    headers:
      content-length:
      - '463'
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
version: 1
