interactions:
- request:
    body: '{"name":"t6f8dd9d-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/user/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","last_committer_date":"2027-01-04T19:28:11Z","last_author_date":"2027-01-04T19:28:11Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/contents/a.txt?ref=main","git":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:37033/alice/t6f8dd9d-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/commits/150944a71ef428758c8148679bcb70a7cab9cb5c","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/commit/150944a71ef428758c8148679bcb70a7cab9cb5c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:11Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:11Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","last_committer_date":"2027-01-04T19:28:12Z","last_author_date":"2027-01-04T19:28:12Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:37033/alice/t6f8dd9d-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/commit/c8b23f5b33e9967616d6996320616ea69e0bb34d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:12Z"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/commits/150944a71ef428758c8148679bcb70a7cab9cb5c","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:14Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/collaborators/bob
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1.diff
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","created":"2027-01-04T19:28:12Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/commit/c8b23f5b33e9967616d6996320616ea69e0bb34d","commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:12Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/trees/c8b23f5b33e9967616d6996320616ea69e0bb34d","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","created":"2027-01-04T19:28:12Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/commits/150944a71ef428758c8148679bcb70a7cab9cb5c","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:14Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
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
    body: '{"body":"See the inline comments.","comments":[{"body":"Why?","new_position":1,"path":"b.txt"}],"commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","event":"PENDING"}'
    headers:
      content-length:
      - '169'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews
  response:
    body:
      string: '{"id":9,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"PENDING","body":"See
        the inline comments.","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:15Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '{"id":38,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:16Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":0,"statuses":null,"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":38,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":0,"statuses":null,"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"150944a71ef428758c8148679bcb70a7cab9cb5c","message":"Initial
        commit\n","url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/commit/150944a71ef428758c8148679bcb70a7cab9cb5c","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:28:11Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:16Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":0,"statuses":null,"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:16Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:16Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '{"id":39,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews
  response:
    body:
      string: '{"id":9,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:18Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d
  response:
    body:
      string: '{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:18Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":9,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:18Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/version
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":38,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z"},{"id":39,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/9/comments
  response:
    body:
      string: '[{"id":36,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":9,"created_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","path":"b.txt","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-36","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":35,"type":"pull_push","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-35","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"c8b23f5b33e9967616d6996320616ea69e0bb34d\"]}","created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:14Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":37,"type":"review","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":9,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":38,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":39,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":40,"type":"review","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-40","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":9,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/settings/api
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"150944a71ef428758c8148679bcb70a7cab9cb5c","message":"Initial
        commit\n","url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/commit/150944a71ef428758c8148679bcb70a7cab9cb5c","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:28:11Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37033/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:18Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":9,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:18Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":38,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z"},{"id":39,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}]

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
    uri: http://127.0.0.1:37033/api/v1/version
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/9/comments
  response:
    body:
      string: '[{"id":36,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":9,"created_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","path":"b.txt","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-36","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":35,"type":"pull_push","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-35","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"c8b23f5b33e9967616d6996320616ea69e0bb34d\"]}","created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:14Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":37,"type":"review","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":9,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":38,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":39,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":40,"type":"review","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-40","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":9,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:37033/api/v1/settings/api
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"150944a71ef428758c8148679bcb70a7cab9cb5c","message":"Initial
        commit\n","url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/commit/150944a71ef428758c8148679bcb70a7cab9cb5c","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:28:11Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"e45c9c2666d44e0327c1f9c239a74c508336053e","last_commit_sha":"9092770e01b90a41020af65d6c04b07fc398b35c","last_committer_date":"2027-01-04T19:28:19Z","last_author_date":"2027-01-04T19:28:19Z","type":"file","size":6,"encoding":"base64","content":"b3RoZXIK","target":null,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=main","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/src/branch/main/b.txt","git_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/blobs/e45c9c2666d44e0327c1f9c239a74c508336053e","download_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/raw/branch/main/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=main","git":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/blobs/e45c9c2666d44e0327c1f9c239a74c508336053e","html":"http://127.0.0.1:37033/alice/t6f8dd9d-1/src/branch/main/b.txt"}}],"commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/commits/9092770e01b90a41020af65d6c04b07fc398b35c","sha":"9092770e01b90a41020af65d6c04b07fc398b35c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/commit/9092770e01b90a41020af65d6c04b07fc398b35c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:19Z"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/commits/150944a71ef428758c8148679bcb70a7cab9cb5c","sha":"150944a71ef428758c8148679bcb70a7cab9cb5c","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/trees/e442aa2c96df5510ee443967fed4189d71b5cad4","sha":"e442aa2c96df5510ee443967fed4189d71b5cad4","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"9092770e01b90a41020af65d6c04b07fc398b35c","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:18Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":9,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:18Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":38,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z"},{"id":39,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}]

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
    uri: http://127.0.0.1:37033/api/v1/version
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/9/comments
  response:
    body:
      string: '[{"id":36,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":9,"created_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","path":"b.txt","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-36","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":35,"type":"pull_push","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-35","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"c8b23f5b33e9967616d6996320616ea69e0bb34d\"]}","created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:14Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":37,"type":"review","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":9,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":38,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":39,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":40,"type":"review","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-40","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":9,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:37033/api/v1/settings/api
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"9092770e01b90a41020af65d6c04b07fc398b35c","message":"Change\n","url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/commit/9092770e01b90a41020af65d6c04b07fc398b35c","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:28:19Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37033/alice/t6f8dd9d-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:37033/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: '00509092770e01b90a41020af65d6c04b07fc398b35c HEAD symref-target:refs/heads/main

        003d9092770e01b90a41020af65d6c04b07fc398b35c refs/heads/main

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

      0032want 9092770e01b90a41020af65d6c04b07fc398b35c

      0032want c8b23f5b33e9967616d6996320616ea69e0bb34d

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
    uri: http://127.0.0.1:37033/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxODYBUEFDSwAAAAIAAAADnQ14nJ2LWwrCMBAA/3OK/AuS1E03CyKKeJDN
        ZmsLfREieHwj3sD5m4GpRdUqQMfcCfV5CME7beFEPQ6awUfK6FMQzmB2LrpW64MjAEavA3QRQ5To
        IfZISRI6RuFE0hbDrzpuxd7mSdQ+3rzss9ozf/WqPz3KtlysRyJHLhLZg2uYVpepVv1rNveR16ea
        D6GPQiDrBIASeJy7y3iXUbekKDVVwczMxCAtycAwLS0x1TA5JcXc3CLROC3VzDTJxMwyzcwo0dTI
        2CAlNW2ibjKj0cSJNgJGCtoGQMDF5ZyRmJeeygUAalcVoZULeJydjMEKwjAQRO/5ir0Lsq2adEHE
        Hjz4GWuZxUBipazQzzfSP3BO8x7M+AJQzzixcjKYqSFFkYcdBrMj90kjx1YiVIN+/DkvNJY8gW6r
        1ncBnfWHV2y4n+Z6oS6JsPAgHe24JTRbszv+Gof7K3vWQttL+AIbIDgZgVur3PJiMX4rDRt0O9rR
        KtEa+DAwMDYB8DAwMDA=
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

      0032want 150944a71ef428758c8148679bcb70a7cab9cb5c

      0032want 9092770e01b90a41020af65d6c04b07fc398b35c

      0032want c8b23f5b33e9967616d6996320616ea69e0bb34d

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
    uri: http://127.0.0.1:37033/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBjOGIyM2Y1YjMzZTk5Njc2MTZkNjk5NjMyMDYx
        NmVhNjllMGJiMzRkMDAzNHNoYWxsb3cgOTA5Mjc3MGUwMWI5MGE0MTAyMGFmNjVkNmMwNGIwN2Zj
        Mzk4YjM1YzAwMzRzaGFsbG93IDE1MDk0NGE3MWVmNDI4NzU4YzgxNDg2NzliY2I3MGE3Y2FiOWNi
        NWMwMDAxMDAwZHBhY2tmaWxlCjAyNDABUEFDSwAAAAIAAAAGnQ14nJ2LWwrCMBAA/3OK/AuS1E03
        CyKKeJDNZmsLfREieHwj3sD5m4GpRdUqQMfcCfV5CME7beFEPQ6awUfK6FMQzmB2LrpW64MjAEav
        A3QRQ5ToIfZISRI6RuFE0hbDrzpuxd7mSdQ+3rzss9ozf/WqPz3KtlysRyJHLhLZg2uYVpepVv1r
        NveR16eaD6GPQiDrBIASeJy7y3iXUbekKDVVwczMxCAtycAwLS0x1TA5JcXc3CLROC3VzDTJxMwy
        zcwo0dTI2CAlNW2ibjKj0cSJNgJGCtoGQMDF5ZyRmJeeygUAalcVoZULeJydjMEKwjAQRO/5ir0L
        sq2adEHEHjz4GWuZxUBipazQzzfSP3BO8x7M+AJQzzixcjKYqSFFkYcdBrMj90kjx1YiVIN+/Dkv
        NJY8gW6r1ncBnfWHV2y4n+Z6oS6JsPAgHe24JTRbszv+Gof7K3vWQttL+AIbIDgZogR4nDM0MDAz
        MVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKIgCazgScwctbQrfszqB38eslzuE9BsxmoH
        AF62GmeiBHicMzQwMDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7wsNAQoiAJrOC75PsrBle1
        z58Iy3Le9Do1rONyRyEAdCAdCKECeJwzNDAwMzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCw
        EADF4w6A/+M0ezQvdnRFnncb9xZQW+eh7zAwMDYBnTAwMDA=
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

      0032want e45c9c2666d44e0327c1f9c239a74c508336053e

      0032want f719efd430d52bcfc8566a43b2eb655688d38871

      0009done

      0000'
    headers:
      content-length:
      - '165'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:37033/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNDABUEFDSwAAAAIAAAACNnicyy/JSC3iAgAIoQItNHicKynP5wIABCEB
        ZTvqoysHHgZoT/iWRkHsDvQhgQUwMDA2Ad8wMDAw
    headers:
      content-length:
      - '87'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[null],"commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/commits/d64c203665c003e3ffe61aaf44c3b2e349b08a7a","sha":"d64c203665c003e3ffe61aaf44c3b2e349b08a7a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/commit/d64c203665c003e3ffe61aaf44c3b2e349b08a7a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:22Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:22Z"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/commits/9092770e01b90a41020af65d6c04b07fc398b35c","sha":"9092770e01b90a41020af65d6c04b07fc398b35c","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d64c203665c003e3ffe61aaf44c3b2e349b08a7a","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:18Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":9,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:18Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":38,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z"},{"id":39,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}]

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
    uri: http://127.0.0.1:37033/api/v1/version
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/9/comments
  response:
    body:
      string: '[{"id":36,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":9,"created_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","path":"b.txt","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-36","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":35,"type":"pull_push","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-35","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"c8b23f5b33e9967616d6996320616ea69e0bb34d\"]}","created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:14Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":37,"type":"review","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":9,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":38,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":39,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":40,"type":"review","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-40","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":9,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:37033/api/v1/settings/api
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d64c203665c003e3ffe61aaf44c3b2e349b08a7a","message":"Change\n","url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/commit/d64c203665c003e3ffe61aaf44c3b2e349b08a7a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:28:22Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37033/alice/t6f8dd9d-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:37033/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: '0050d64c203665c003e3ffe61aaf44c3b2e349b08a7a HEAD symref-target:refs/heads/main

        003dd64c203665c003e3ffe61aaf44c3b2e349b08a7a refs/heads/main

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

      0032want d64c203665c003e3ffe61aaf44c3b2e349b08a7a

      0032have 9092770e01b90a41020af65d6c04b07fc398b35c

      0032have c8b23f5b33e9967616d6996320616ea69e0bb34d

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
    uri: http://127.0.0.1:37033/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjcBUEFDSwAAAAIAAAABnQ14nJ2MSwoCMRBE9zlF7wXpZPKZBhFFPEgn
        djsD82OI4PGNeAOrNvUKquouAg4lIGNSUWWVFImydr2qR5c4YmwhCrPZeJelAiG5lFDQZkL2Fh2y
        xvCIBX1uN6WjPnehGH7VYd3hOo1F4P7meZsETvzFi/zwWNb5DDZRO212cMAm09p5rFX+GpvbwMtT
        zAelWUHjjxq6fsJVfhYy7jWSXkLFPPoBZzAwMDYBEzAwMDA=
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d64c203665c003e3ffe61aaf44c3b2e349b08a7a","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:18Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d64c203665c003e3ffe61aaf44c3b2e349b08a7a","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:27Z","closed_at":"2027-01-04T19:28:27Z","pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d64c203665c003e3ffe61aaf44c3b2e349b08a7a","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"150944a71ef428758c8148679bcb70a7cab9cb5c","due_date":null,"created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:27Z","closed_at":"2027-01-04T19:28:27Z","pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":9,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:18Z","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":38,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z"},{"id":39,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}]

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
    uri: http://127.0.0.1:37033/api/v1/version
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/9/comments
  response:
    body:
      string: '[{"id":36,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":9,"created_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","path":"b.txt","commit_id":"c8b23f5b33e9967616d6996320616ea69e0bb34d","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-36","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":35,"type":"pull_push","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-35","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"c8b23f5b33e9967616d6996320616ea69e0bb34d\"]}","created_at":"2027-01-04T19:28:14Z","updated_at":"2027-01-04T19:28:14Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":37,"type":"review","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:28:15Z","updated_at":"2027-01-04T19:28:15Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":9,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":38,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T19:28:16Z","updated_at":"2027-01-04T19:28:16Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":39,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":40,"type":"review","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-40","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":9,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":41,"type":"close","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1#issuecomment-41","pull_request_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:28:27Z","updated_at":"2027-01-04T19:28:27Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:37033/api/v1/settings/api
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"c8b23f5b33e9967616d6996320616ea69e0bb34d","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/statuses/c8b23f5b33e9967616d6996320616ea69e0bb34d","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:28:18Z","updated_at":"2027-01-04T19:28:18Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:37033/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:11Z","updated_at":"2027-01-04T19:28:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t6f8dd9d-1/commits/c8b23f5b33e9967616d6996320616ea69e0bb34d/status"}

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
