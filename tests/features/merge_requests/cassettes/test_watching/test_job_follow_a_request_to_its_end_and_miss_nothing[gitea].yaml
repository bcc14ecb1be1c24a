interactions:
- request:
    body: '{"name":"t6f8dd9d-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/user/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"7629316c22204ed1172146a2056e2b7cc38eee33","last_committer_date":"2027-01-04T21:30:45Z","last_author_date":"2027-01-04T21:30:45Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/contents/a.txt?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:45933/alice/t6f8dd9d-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/commits/7629316c22204ed1172146a2056e2b7cc38eee33","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/commit/7629316c22204ed1172146a2056e2b7cc38eee33","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:45Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:45Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","last_committer_date":"2027-01-04T21:30:45Z","last_author_date":"2027-01-04T21:30:45Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:45933/alice/t6f8dd9d-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/commit/d0c123d078e7fefc60590fbdd6eced3aba7f6940","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:45Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:45Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/commits/7629316c22204ed1172146a2056e2b7cc38eee33","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:45Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/collaborators/bob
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1.diff
  response:
    body:
      string: 'diff --git a/b.txt b/b.txt

        new file mode 100644

        index 0000000..f719efd

        --- /dev/null

        +++ b/b.txt

        @@ -0,0 +1 @@

        +two

        '
    headers:
      content-length:
      - '116'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","created":"2027-01-04T21:30:45Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/commit/d0c123d078e7fefc60590fbdd6eced3aba7f6940","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:45Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:45Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/trees/d0c123d078e7fefc60590fbdd6eced3aba7f6940","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","created":"2027-01-04T21:30:45Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/commits/7629316c22204ed1172146a2056e2b7cc38eee33","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '2'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:45Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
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
    body: '{"body":"See the inline comments.","comments":[{"body":"Why?","new_position":1,"path":"b.txt"}],"commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","event":"PENDING"}'
    headers:
      content-length:
      - '169'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews
  response:
    body:
      string: '{"id":5,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"PENDING","body":"See
        the inline comments.","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}

        '
    headers:
      content-length:
      - '953'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:46Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Old"}'
    headers:
      content-length:
      - '14'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '{"id":21,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z"}

        '
    headers:
      content-length:
      - '853'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:46Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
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
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":0,"statuses":null,"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":21,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z"}]

        '
    headers:
      content-length:
      - '855'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":0,"statuses":null,"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"7629316c22204ed1172146a2056e2b7cc38eee33","message":"Initial
        commit\n","url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/commit/7629316c22204ed1172146a2056e2b7cc38eee33","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:45Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:46Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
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
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":0,"statuses":null,"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:46Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:46Z","closed_at":null,"pin_order":0}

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
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '{"id":22,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}

        '
    headers:
      content-length:
      - '864'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"event":"APPROVED"}'
    headers:
      content-length:
      - '20'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews
  response:
    body:
      string: '{"id":5,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:47Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}

        '
    headers:
      content-length:
      - '929'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"state":"failure","context":"ci"}'
    headers:
      content-length:
      - '34'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940
  response:
    body:
      string: '{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":5,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:47Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '929'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/version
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":21,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z"},{"id":22,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}]

        '
    headers:
      content-length:
      - '1719'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/5/comments
  response:
    body:
      string: '[{"id":19,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":5,"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","path":"b.txt","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-19","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '985'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":18,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"d0c123d078e7fefc60590fbdd6eced3aba7f6940\"]}","created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:45Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":20,"type":"review","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":21,"type":"comment","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":22,"type":"comment","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":23,"type":"review","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-23","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"7629316c22204ed1172146a2056e2b7cc38eee33","message":"Initial
        commit\n","url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/commit/7629316c22204ed1172146a2056e2b7cc38eee33","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:45Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:45933/api/v1/settings/api
  response:
    body:
      string: '{"max_response_items":50,"default_paging_num":30,"default_git_trees_per_page":1000,"default_max_blob_size":10485760,"default_max_response_size":104857600}

        '
    headers:
      content-length:
      - '155'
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
    uri: http://127.0.0.1:45933/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

        '
    headers:
      content-length:
      - '542'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":5,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:47Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '929'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/version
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":21,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z"},{"id":22,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}]

        '
    headers:
      content-length:
      - '1719'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/5/comments
  response:
    body:
      string: '[{"id":19,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":5,"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","path":"b.txt","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-19","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '985'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":18,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"d0c123d078e7fefc60590fbdd6eced3aba7f6940\"]}","created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:45Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":20,"type":"review","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":21,"type":"comment","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":22,"type":"comment","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":23,"type":"review","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-23","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/settings/api
  response:
    body:
      string: '{"max_response_items":50,"default_paging_num":30,"default_git_trees_per_page":1000,"default_max_blob_size":10485760,"default_max_response_size":104857600}

        '
    headers:
      content-length:
      - '155'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"7629316c22204ed1172146a2056e2b7cc38eee33","message":"Initial
        commit\n","url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/commit/7629316c22204ed1172146a2056e2b7cc38eee33","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:45Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    body: '{"message":"Change","files":[{"operation":"create","path":"b.txt","content":"b3RoZXIK"}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"e45c9c2666d44e0327c1f9c239a74c508336053e","last_commit_sha":"0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876","last_committer_date":"2027-01-04T21:30:48Z","last_author_date":"2027-01-04T21:30:48Z","type":"file","size":6,"encoding":"base64","content":"b3RoZXIK","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=main","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/src/branch/main/b.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/blobs/e45c9c2666d44e0327c1f9c239a74c508336053e","download_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/raw/branch/main/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/blobs/e45c9c2666d44e0327c1f9c239a74c508336053e","html":"http://127.0.0.1:45933/alice/t6f8dd9d-1/src/branch/main/b.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/commits/0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876","sha":"0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/commit/0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:48Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:48Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/commits/7629316c22204ed1172146a2056e2b7cc38eee33","sha":"7629316c22204ed1172146a2056e2b7cc38eee33","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/trees/e442aa2c96df5510ee443967fed4189d71b5cad4","sha":"e442aa2c96df5510ee443967fed4189d71b5cad4","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2023'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":5,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:47Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '929'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/version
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":21,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z"},{"id":22,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}]

        '
    headers:
      content-length:
      - '1719'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/5/comments
  response:
    body:
      string: '[{"id":19,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":5,"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","path":"b.txt","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-19","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '985'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":18,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"d0c123d078e7fefc60590fbdd6eced3aba7f6940\"]}","created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:45Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":20,"type":"review","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":21,"type":"comment","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":22,"type":"comment","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":23,"type":"review","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-23","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/settings/api
  response:
    body:
      string: '{"max_response_items":50,"default_paging_num":30,"default_git_trees_per_page":1000,"default_max_blob_size":10485760,"default_max_response_size":104857600}

        '
    headers:
      content-length:
      - '155'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876","message":"Change\n","url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/commit/0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:48Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:45933/alice/t6f8dd9d-1.git/info/refs?service=git-upload-pack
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

      001fref-prefix refs/heads/main

      0000'
    headers:
      content-length:
      - '100'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:45933/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: '00500cd8a4ea3c9139780d4f79eef7e38c6bed6f1876 HEAD symref-target:refs/heads/main

        003d0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876 refs/heads/main

        0000'
    headers:
      content-length:
      - '145'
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

      0032want 0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876

      0032want d0c123d078e7fefc60590fbdd6eced3aba7f6940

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
    uri: http://127.0.0.1:45933/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxODYBUEFDSwAAAAIAAAADnQ14nJ2LWwrCMBQF/7OK/AuSe/MGEUVcyG1y
        agv2QYng8q24A+dvBqZtgIZzLMIlh9p7TwZ7sDnEHtVRyjVS54tUp1bZMDcdA2dLoTCzcahEkckF
        YeMDuIul2ATAWiWvNiybvj7HAn1/y7Q+oU/y1Qt+eizLdNYUczY5sUv6YHbUXqexNfw1q9sg8wPq
        A0A3QW3rBIASeJy7y3iXUbekKDVVwczMxCAtycAwLS0x1TA5JcXc3CLROC3VzDTJxMwyzcwo0dTI
        2CAlNW2ibjKj6cSJNgKmCtoGQMDF5ZyRmJeeygUAasYVp5ULeJydjMEKwjAQRO/5ir0LsqZt0oBI
        PXjwM9Yyi4HElrKCn2+kf+Cc5j2YsQ0gzxhYOCpURRFDSg/tRtWefZTAoZUAESdvey4bXUueQbeP
        1LWAzvLDCTse56Ve6BRT4jT6fqADt7hmazbDX2N3f2XLUmh/cV8bmzgbh4a/qBDhg8lsJqBktplh
        5iPCMDAwMDYBGDAwMDA=
    headers:
      content-length:
      - '413'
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

      0032want 0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876

      0032want 7629316c22204ed1172146a2056e2b7cc38eee33

      0032want d0c123d078e7fefc60590fbdd6eced3aba7f6940

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '249'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:45933/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkMGMxMjNkMDc4ZTdmZWZjNjA1OTBmYmRkNmVj
        ZWQzYWJhN2Y2OTQwMDAzNHNoYWxsb3cgNzYyOTMxNmMyMjIwNGVkMTE3MjE0NmEyMDU2ZTJiN2Nj
        MzhlZWUzMzAwMzRzaGFsbG93IDBjZDhhNGVhM2M5MTM5NzgwZDRmNzllZWY3ZTM4YzZiZWQ2ZjE4
        NzYwMDAxMDAwZHBhY2tmaWxlCjAyNDABUEFDSwAAAAIAAAAGnQ14nJ2LWwrCMBQF/7OK/AuSe/MG
        EUVcyG1yagv2QYng8q24A+dvBqZtgIZzLMIlh9p7TwZ7sDnEHtVRyjVS54tUp1bZMDcdA2dLoTCz
        cahEkckFYeMDuIul2ATAWiWvNiybvj7HAn1/y7Q+oU/y1Qt+eizLdNYUczY5sUv6YHbUXqexNfw1
        q9sg8wPqA0A3QW2VC3icnYzBCsIwEETv+Yq9C7KmbdKASD148DPWMouBxJaygp9vpH/gnOY9mLEN
        IM8YWDgqVEURQ0oP7UbVnn2UwKGVABEnb3suG11LnkG3j9S1gM7ywwk7HuelXugUU+I0+n6gA7e4
        Zms2w19jd39ly1Jof3FfG5s4G+sEgQx4nLvLeJdRt6QoNVXBzMzEIC3JwDAtLTHVMDklxdzcItE4
        LdXMNMnEzDLNzCjR1MjYICU1baJuMqPpxIk2AqYK2gZAwMXlnJGYl57KBQBqxhWnogR4nDM0MDAz
        MVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKIgCazgScwctbQrfszqB38eslzuE9BsxmoH
        AF62GmehAnicMzQwMDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7wsBAAxeMOgKIEeJwzNDAw
        MzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCw0BCiIAms4Lvk+ysGV7XPnwjLct70OjWs43JH
        IQB0IB0IZVgclRTAa9tnHsmmih4l1b/NTDAwMDYBsTAwMDA=
    headers:
      content-length:
      - '776'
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

      0032want d0c123d078e7fefc60590fbdd6eced3aba7f6940

      0032want 0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876

      0032have 5626abf0f72e58d7a153368ba57db4c673c0e171

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '258'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:45933/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAwY2Q4YTRlYTNjOTEzOTc4MGQ0Zjc5ZWVmN2Uz
        OGM2YmVkNmYxODc2MDAzNHNoYWxsb3cgZDBjMTIzZDA3OGU3ZmVmYzYwNTkwZmJkZDZlY2VkM2Fi
        YTdmNjk0MDAwMDEwMDBkcGFja2ZpbGUKMDFiNgFQQUNLAAAAAgAAAAadDXicnYtbCsIwFAX/s4r8
        C5J78wYRRVzIbXJqC/ZBieDyrbgD528Gpm2AhnMswiWH2ntPBnuwOcQe1VHKNVLni1SnVtkwNx0D
        Z0uhMLNxqESRyQVh4wO4i6XYBMBaJa82LJu+PscCfX/LtD6hT/LVC356LMt01hRzNjmxS/pgdtRe
        p7E1/DWr2yDzA+oDQDdBbesEgBJ4nLvLeJdRt6QoNVXBzMzEIC3JwDAtLTHVMDklxdzcItE4LdXM
        NMnEzDLNzCjR1MjYICU1baJuMqPpxIk2AqYK2gZAwMXlnJGYl57KBQBqxhWnogR4nDM0MDAzMVFI
        1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKIgCazgScwctbQrfszqB38eslzuE9BsxmoHAF62
        Gmc2eJzLL8lILeICAAihAi2iBHicMzQwMDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7wsNAQ
        oiAJrOC75PsrBle1z58Iy3Le9Do1rONyRyEAdCAdCDR4nCspz+cCAAQhAWV64p7ga8V9HYfzfuzw
        MQVTdHr+MDAwNgHGMDAwMA==
    headers:
      content-length:
      - '586'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"Change","files":[{"operation":"delete","path":"b.txt","content":""}],"branch":"main"}'
    headers:
      content-length:
      - '97'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[null],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/commits/ad0f15536ca3dde4f3dac669cbe2b54245cefaa5","sha":"ad0f15536ca3dde4f3dac669cbe2b54245cefaa5","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/commit/ad0f15536ca3dde4f3dac669cbe2b54245cefaa5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:49Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:49Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/commits/0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876","sha":"0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1061'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ad0f15536ca3dde4f3dac669cbe2b54245cefaa5","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":5,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:47Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '929'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/version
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":21,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z"},{"id":22,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}]

        '
    headers:
      content-length:
      - '1719'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/5/comments
  response:
    body:
      string: '[{"id":19,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":5,"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","path":"b.txt","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-19","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '985'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":18,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"d0c123d078e7fefc60590fbdd6eced3aba7f6940\"]}","created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:45Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":20,"type":"review","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":21,"type":"comment","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":22,"type":"comment","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":23,"type":"review","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-23","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:45933/api/v1/settings/api
  response:
    body:
      string: '{"max_response_items":50,"default_paging_num":30,"default_git_trees_per_page":1000,"default_max_blob_size":10485760,"default_max_response_size":104857600}

        '
    headers:
      content-length:
      - '155'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"ad0f15536ca3dde4f3dac669cbe2b54245cefaa5","message":"Change\n","url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/commit/ad0f15536ca3dde4f3dac669cbe2b54245cefaa5","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:49Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:45933/alice/t6f8dd9d-1.git/info/refs?service=git-upload-pack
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

      001fref-prefix refs/heads/main

      0000'
    headers:
      content-length:
      - '100'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:45933/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: '0050ad0f15536ca3dde4f3dac669cbe2b54245cefaa5 HEAD symref-target:refs/heads/main

        003dad0f15536ca3dde4f3dac669cbe2b54245cefaa5 refs/heads/main

        0000'
    headers:
      content-length:
      - '145'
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

      0032want ad0f15536ca3dde4f3dac669cbe2b54245cefaa5

      0032have 0cd8a4ea3c9139780d4f79eef7e38c6bed6f1876

      0032have d0c123d078e7fefc60590fbdd6eced3aba7f6940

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
    uri: http://127.0.0.1:45933/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjcBUEFDSwAAAAIAAAABnQ14nJ2LWwrCMBBF/7OK/AsybWomAyKKuJBp
        escW+qJEcPlW3IHn654Lp2yArwknUmKDmRo4irQWkllDNWukuI8IVbfqhrl4yl3SBhqyVEE4UdcY
        C2CMkHJs0UWrEkenr9Ivm7+NQ4Z/vHVaR/izfvWKnx7zMl18xSIkqW7EH2jH7e80lIK/YnfvdX7C
        fQBavUMadhkDgFp1vODi/XKQ6cihMKAWOzAwMDYBwjAwMDA=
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ad0f15536ca3dde4f3dac669cbe2b54245cefaa5","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ad0f15536ca3dde4f3dac669cbe2b54245cefaa5","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:50Z","closed_at":"2027-01-04T21:30:50Z","pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ad0f15536ca3dde4f3dac669cbe2b54245cefaa5","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7629316c22204ed1172146a2056e2b7cc38eee33","due_date":null,"created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:50Z","closed_at":"2027-01-04T21:30:50Z","pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":5,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:47Z","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '929'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":21,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z"},{"id":22,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}]

        '
    headers:
      content-length:
      - '1719'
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
    uri: http://127.0.0.1:45933/api/v1/version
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/5/comments
  response:
    body:
      string: '[{"id":19,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":5,"created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","path":"b.txt","commit_id":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-19","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '985'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":18,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"d0c123d078e7fefc60590fbdd6eced3aba7f6940\"]}","created_at":"2027-01-04T21:30:45Z","updated_at":"2027-01-04T21:30:45Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":20,"type":"review","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":21,"type":"comment","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T21:30:46Z","updated_at":"2027-01-04T21:30:46Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":22,"type":"comment","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":23,"type":"review","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-23","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":24,"type":"close","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1#issuecomment-24","pull_request_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T21:30:50Z","updated_at":"2027-01-04T21:30:50Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '6'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d0c123d078e7fefc60590fbdd6eced3aba7f6940","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/statuses/d0c123d078e7fefc60590fbdd6eced3aba7f6940","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:30:47Z","updated_at":"2027-01-04T21:30:47Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:45933/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940","url":"http://127.0.0.1:45933/api/v1/repos/alice/t6f8dd9d-1/commits/d0c123d078e7fefc60590fbdd6eced3aba7f6940/status"}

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
    uri: http://127.0.0.1:45933/api/v1/settings/api
  response:
    body:
      string: '{"max_response_items":50,"default_paging_num":30,"default_git_trees_per_page":1000,"default_max_blob_size":10485760,"default_max_response_size":104857600}

        '
    headers:
      content-length:
      - '155'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
