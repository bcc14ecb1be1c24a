interactions:
- request:
    body: '{"name":"t1cdf17d-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/orgs/acme/repos
  response:
    body:
      string: '{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"263294e02ed92a29e07404e57a4ad306af681a42","last_committer_date":"2027-01-04T18:25:32Z","last_author_date":"2027-01-04T18:25:32Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:41921/acme/t1cdf17d-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/commits/263294e02ed92a29e07404e57a4ad306af681a42","sha":"263294e02ed92a29e07404e57a4ad306af681a42","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/commit/263294e02ed92a29e07404e57a4ad306af681a42","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:32Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1824'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t1cdf17d","permission":"read","units":["repo.code","repo.pulls"]}'
    headers:
      content-length:
      - '74'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/orgs/acme/teams
  response:
    body:
      string: '{"id":2,"name":"t1cdf17d","description":"","organization":{"id":4,"name":"acme","full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"acme"},"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false}

        '
    headers:
      content-length:
      - '479'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      content-length:
      - '0'
    method: PUT
    uri: http://127.0.0.1:41921/api/v1/teams/2/repos/acme/t1cdf17d-1
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"b.txt","content":"dHdvCg=="}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '128'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","last_committer_date":"2027-01-04T18:25:32Z","last_author_date":"2027-01-04T18:25:32Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:41921/acme/t1cdf17d-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/commits/b9556af89689dcdfa63d589a8acad4da63c8a21c","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/commit/b9556af89689dcdfa63d589a8acad4da63c8a21c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:32Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/commits/263294e02ed92a29e07404e57a4ad306af681a42","sha":"263294e02ed92a29e07404e57a4ad306af681a42","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls
  response:
    body:
      string: '{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"event":"COMMENT","body":"A reply."}'
    headers:
      content-length:
      - '37'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1/reviews
  response:
    body:
      string: '{"id":10,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"team":null,"state":"COMMENT","body":"A
        reply.","commit_id":"b9556af89689dcdfa63d589a8acad4da63c8a21c","stale":false,"official":false,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:33Z","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1#issuecomment-29","pull_request_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1"}

        '
    headers:
      content-length:
      - '948'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1
  response:
    body:
      string: '{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/teams
  response:
    body:
      string: '[{"id":1,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.issues","repo.ext_issues","repo.releases","repo.wiki","repo.ext_wiki","repo.projects","repo.code","repo.pulls","repo.packages","repo.actions"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":2,"name":"t1cdf17d","description":"","organization":null,"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '779'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1
  response:
    body:
      string: '{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/teams
  response:
    body:
      string: '[{"id":1,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.issues","repo.ext_issues","repo.releases","repo.wiki","repo.ext_wiki","repo.projects","repo.code","repo.pulls","repo.packages","repo.actions"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":2,"name":"t1cdf17d","description":"","organization":null,"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '779'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1
  response:
    body:
      string: '{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/reviewers
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/teams
  response:
    body:
      string: '[{"id":1,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.code","repo.pulls","repo.packages","repo.actions","repo.issues","repo.ext_issues","repo.releases","repo.wiki","repo.ext_wiki","repo.projects"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":2,"name":"t1cdf17d","description":"","organization":null,"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '779'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"team_reviewers":["t1cdf17d"]}'
    headers:
      content-length:
      - '31'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":11,"user":null,"team":{"id":2,"name":"t1cdf17d","description":"","organization":null,"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false},"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":false,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:33Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '539'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1
  response:
    body:
      string: '{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[{"id":2,"name":"t1cdf17d","description":"","organization":{"id":4,"name":"acme","full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"acme"},"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false}],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/teams
  response:
    body:
      string: '[{"id":1,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.code","repo.pulls","repo.packages","repo.actions","repo.issues","repo.ext_issues","repo.releases","repo.wiki","repo.ext_wiki","repo.projects"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":2,"name":"t1cdf17d","description":"","organization":null,"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '779'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"team_reviewers":["t1cdf17d"]}'
    headers:
      content-length:
      - '31'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1/requested_reviewers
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
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":10,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"team":null,"state":"COMMENT","body":"A
        reply.","commit_id":"b9556af89689dcdfa63d589a8acad4da63c8a21c","stale":false,"official":false,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:33Z","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1#issuecomment-29","pull_request_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1"},{"id":11,"user":null,"team":{"id":2,"name":"t1cdf17d","description":"","organization":null,"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false},"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":false,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:33Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1487'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1
  response:
    body:
      string: '{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[{"id":2,"name":"t1cdf17d","description":"","organization":{"id":4,"name":"acme","full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"acme"},"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false}],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/src/commit/b9556af89689dcdfa63d589a8acad4da63c8a21c/b.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/contents/b.txt?ref=b9556af89689dcdfa63d589a8acad4da63c8a21c","raw_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/raw/commit/b9556af89689dcdfa63d589a8acad4da63c8a21c/b.txt"}]

        '
    headers:
      content-length:
      - '428'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":28,"type":"pull_push","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1#issuecomment-28","pull_request_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"b9556af89689dcdfa63d589a8acad4da63c8a21c\"]}","created_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:33Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":29,"type":"review","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1#issuecomment-29","pull_request_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"A
        reply.","created_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:33Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":10,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":30,"type":"review_request","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1#issuecomment-30","pull_request_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:33Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":11,"label":null,"assignee":null,"assignee_team":{"id":2,"name":"t1cdf17d","description":"","organization":null,"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false},"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/commits?sha=263294e02ed92a29e07404e57a4ad306af681a42&stat=false&verification=false&files=false&page=1&limit=1&not=b9556af89689dcdfa63d589a8acad4da63c8a21c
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/commits/b9556af89689dcdfa63d589a8acad4da63c8a21c","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","created":"2027-01-04T18:25:32Z","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/commit/b9556af89689dcdfa63d589a8acad4da63c8a21c","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/commits/b9556af89689dcdfa63d589a8acad4da63c8a21c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:32Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/trees/b9556af89689dcdfa63d589a8acad4da63c8a21c","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","created":"2027-01-04T18:25:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/git/commits/263294e02ed92a29e07404e57a4ad306af681a42","sha":"263294e02ed92a29e07404e57a4ad306af681a42","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"263294e02ed92a29e07404e57a4ad306af681a42","message":"Initial
        commit\n","url":"http://127.0.0.1:41921/acme/t1cdf17d-1/commit/263294e02ed92a29e07404e57a4ad306af681a42","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:32Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '735'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/commits/b9556af89689dcdfa63d589a8acad4da63c8a21c/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","total_count":0,"statuses":null,"repository":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/commits/b9556af89689dcdfa63d589a8acad4da63c8a21c","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/commits/b9556af89689dcdfa63d589a8acad4da63c8a21c/status"}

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
    headers:
      content-length:
      - '0'
    method: PUT
    uri: http://127.0.0.1:41921/api/v1/teams/2/members/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

        '
    headers:
      content-length:
      - '530'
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
    uri: http://127.0.0.1:41921/api/v1/repos/issues/search?state=open&type=pulls&review_requested=true&owner=acme&page=1&limit=50
  response:
    body:
      string: '[{"id":13,"url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/issues/1","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":{"merged":false,"merged_at":null,"draft":false,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1"},"repository":{"id":11,"name":"t1cdf17d-1","owner":"acme","full_name":"acme/t1cdf17d-1"},"pin_order":0}]

        '
    headers:
      content-length:
      - '1245'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"acme@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"acme@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1
  response:
    body:
      string: '{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[{"id":2,"name":"t1cdf17d","description":"","organization":{"id":4,"name":"acme","full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"acme"},"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false}],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"team_reviewers":["t1cdf17d"]}'
    headers:
      content-length:
      - '31'
      content-type:
      - application/json
    method: DELETE
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1/requested_reviewers
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1
  response:
    body:
      string: '{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

        '
    headers:
      content-length:
      - '530'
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
    uri: http://127.0.0.1:41921/api/v1/repos/issues/search?state=open&type=pulls&review_requested=true&owner=acme&page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"acme@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"acme@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/teams
  response:
    body:
      string: '[{"id":1,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.issues","repo.ext_issues","repo.releases","repo.wiki","repo.ext_wiki","repo.projects","repo.code","repo.pulls","repo.packages","repo.actions"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":2,"name":"t1cdf17d","description":"","organization":null,"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '779'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1
  response:
    body:
      string: '{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"team_reviewers":["t1cdf17d"]}'
    headers:
      content-length:
      - '31'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":12,"user":null,"team":{"id":2,"name":"t1cdf17d","description":"","organization":null,"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false},"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":false,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:33Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '539'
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
    uri: http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/pulls/1
  response:
    body:
      string: '{"id":12,"url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[{"id":2,"name":"t1cdf17d","description":"","organization":{"id":4,"name":"acme","full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"acme"},"includes_all_repositories":false,"permission":"none","units":["repo.code","repo.pulls"],"units_map":{"repo.code":"read","repo.pulls":"read"},"can_create_org_repo":false}],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1","diff_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/acme/t1cdf17d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"263294e02ed92a29e07404e57a4ad306af681a42","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b9556af89689dcdfa63d589a8acad4da63c8a21c","repo_id":11,"repo":{"id":11,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:41921/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:41921/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t1cdf17d-1","full_name":"acme/t1cdf17d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1/languages","html_url":"http://127.0.0.1:41921/acme/t1cdf17d-1","url":"http://127.0.0.1:41921/api/v1/repos/acme/t1cdf17d-1","link":"","ssh_url":"root@localhost:acme/t1cdf17d-1.git","clone_url":"http://127.0.0.1:41921/acme/t1cdf17d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"263294e02ed92a29e07404e57a4ad306af681a42","due_date":null,"created_at":"2027-01-04T18:25:32Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
