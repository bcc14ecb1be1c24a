interactions:
- request:
    body: '{"name":"t6260689-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"49c64efecec0b4a520b76724d4f44101075af70a","last_committer_date":"2027-01-04T21:45:55Z","last_author_date":"2027-01-04T21:45:55Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:36981/alice/t6260689-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:36981/alice/t6260689-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/contents/a.txt?ref=main","git":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:36981/alice/t6260689-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/git/commits/49c64efecec0b4a520b76724d4f44101075af70a","sha":"49c64efecec0b4a520b76724d4f44101075af70a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36981/alice/t6260689-1/commit/49c64efecec0b4a520b76724d4f44101075af70a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:55Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:55Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","last_committer_date":"2027-01-04T21:45:55Z","last_author_date":"2027-01-04T21:45:55Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:36981/alice/t6260689-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:36981/alice/t6260689-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:36981/alice/t6260689-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/git/commits/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","sha":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36981/alice/t6260689-1/commit/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:55Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:55Z"},"parents":[{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/git/commits/49c64efecec0b4a520b76724d4f44101075af70a","sha":"49c64efecec0b4a520b76724d4f44101075af70a","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"49c64efecec0b4a520b76724d4f44101075af70a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"49c64efecec0b4a520b76724d4f44101075af70a","due_date":null,"created_at":"2027-01-04T21:45:56Z","updated_at":"2027-01-04T21:45:56Z","closed_at":null,"pin_order":0}

        '
    headers:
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"state":"failure","context":"ci"}'
    headers:
      content-length:
      - '34'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/statuses/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b
  response:
    body:
      string: '{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/statuses/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:45:57Z","updated_at":"2027-01-04T21:45:57Z"}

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
    body: '{"event":"REQUEST_CHANGES","body":"No."}'
    headers:
      content-length:
      - '40'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/pulls/1/reviews
  response:
    body:
      string: '{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36981/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36981/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:45:57Z","updated_at":"2027-01-04T21:45:57Z","html_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1"}

        '
    headers:
      content-length:
      - '938'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36981/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"49c64efecec0b4a520b76724d4f44101075af70a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"49c64efecec0b4a520b76724d4f44101075af70a","due_date":null,"created_at":"2027-01-04T21:45:56Z","updated_at":"2027-01-04T21:45:57Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36981/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"49c64efecec0b4a520b76724d4f44101075af70a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"49c64efecec0b4a520b76724d4f44101075af70a","due_date":null,"created_at":"2027-01-04T21:45:56Z","updated_at":"2027-01-04T21:45:57Z","closed_at":"2027-01-04T21:45:57Z","pin_order":0}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/pulls?state=all&page=1&limit=23
  response:
    body:
      string: '[{"id":2,"url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36981/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"review_comments":1,"html_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"49c64efecec0b4a520b76724d4f44101075af70a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"49c64efecec0b4a520b76724d4f44101075af70a","due_date":null,"created_at":"2027-01-04T21:45:56Z","updated_at":"2027-01-04T21:45:57Z","closed_at":"2027-01-04T21:45:57Z","pin_order":0}]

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36981/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36981/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:45:57Z","updated_at":"2027-01-04T21:45:57Z","html_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1"}]

        '
    headers:
      content-length:
      - '938'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/commits/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/statuses/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:45:57Z","updated_at":"2027-01-04T21:45:57Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/commits/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/commits/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b/status"}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36981/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36981/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:45:57Z","updated_at":"2027-01-04T21:45:57Z","html_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1"}]

        '
    headers:
      content-length:
      - '938'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:36981/alice/t6260689-1/src/commit/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b/b.txt","contents_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/contents/b.txt?ref=496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","raw_url":"http://127.0.0.1:36981/alice/t6260689-1/raw/commit/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b/b.txt"}]

        '
    headers:
      content-length:
      - '431'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36981/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1","diff_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1.diff","patch_url":"http://127.0.0.1:36981/alice/t6260689-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"49c64efecec0b4a520b76724d4f44101075af70a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"49c64efecec0b4a520b76724d4f44101075af70a","due_date":null,"created_at":"2027-01-04T21:45:56Z","updated_at":"2027-01-04T21:45:57Z","closed_at":"2027-01-04T21:45:57Z","pin_order":0}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/commits/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/statuses/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:45:57Z","updated_at":"2027-01-04T21:45:57Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6260689-1","full_name":"alice/t6260689-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/languages","html_url":"http://127.0.0.1:36981/alice/t6260689-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1","link":"","ssh_url":"root@localhost:alice/t6260689-1.git","clone_url":"http://127.0.0.1:36981/alice/t6260689-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:55Z","updated_at":"2027-01-04T21:45:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/commits/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6260689-1/commits/496fed53b4c566e8f19fb6d41aa5e2517e65ed8b/status"}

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
version: 1
