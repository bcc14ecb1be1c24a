interactions:
- request:
    body: '{"name":"t6f8dd9d-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34541/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","last_committer_date":"2027-01-04T19:02:01Z","last_author_date":"2027-01-04T19:02:01Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/contents/a.txt?ref=main","git":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:34541/alice/t6f8dd9d-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/commits/14e1ae925b6a0882b61956673fb48edf96eeac3a","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/commit/14e1ae925b6a0882b61956673fb48edf96eeac3a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:02:01Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:02:01Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","last_committer_date":"2027-01-04T19:02:03Z","last_author_date":"2027-01-04T19:02:03Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:34541/alice/t6f8dd9d-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/commit/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:02:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:02:03Z"},"parents":[{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/commits/14e1ae925b6a0882b61956673fb48edf96eeac3a","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:05Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/collaborators/bob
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1.diff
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","created":"2027-01-04T19:02:03Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/commit/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","commit":{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:02:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:02:03Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/trees/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","created":"2027-01-04T19:02:03Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/commits/14e1ae925b6a0882b61956673fb48edf96eeac3a","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:05Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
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
    body: '{"body":"See the inline comments.","comments":[{"body":"Why?","new_position":1,"path":"b.txt"}],"commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","event":"PENDING"}'
    headers:
      content-length:
      - '169'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews
  response:
    body:
      string: '{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"PENDING","body":"See
        the inline comments.","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}

        '
    headers:
      content-length:
      - '952'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:06Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '{"id":4,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z"}

        '
    headers:
      content-length:
      - '851'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:06Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":4,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z"}]

        '
    headers:
      content-length:
      - '853'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"14e1ae925b6a0882b61956673fb48edf96eeac3a","message":"Initial
        commit\n","url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/commit/14e1ae925b6a0882b61956673fb48edf96eeac3a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:02:01Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:06Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:06Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":2,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:06Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '{"id":5,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}

        '
    headers:
      content-length:
      - '862'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews
  response:
    body:
      string: '{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:09Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf
  response:
    body:
      string: '{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:09Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    uri: http://127.0.0.1:34541/api/v1/version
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":4,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z"},{"id":5,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}]

        '
    headers:
      content-length:
      - '1715'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":2,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","path":"b.txt","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '983'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf\"]}","created_at":"2027-01-04T19:02:05Z","updated_at":"2027-01-04T19:02:05Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":3,"type":"review","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":4,"type":"comment","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":5,"type":"comment","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":6,"type":"review","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"14e1ae925b6a0882b61956673fb48edf96eeac3a","message":"Initial
        commit\n","url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/commit/14e1ae925b6a0882b61956673fb48edf96eeac3a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:02:01Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:34541/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:09Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    uri: http://127.0.0.1:34541/api/v1/version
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":4,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z"},{"id":5,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}]

        '
    headers:
      content-length:
      - '1715'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":2,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","path":"b.txt","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '983'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf\"]}","created_at":"2027-01-04T19:02:05Z","updated_at":"2027-01-04T19:02:05Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":3,"type":"review","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":4,"type":"comment","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":5,"type":"comment","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":6,"type":"review","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"14e1ae925b6a0882b61956673fb48edf96eeac3a","message":"Initial
        commit\n","url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/commit/14e1ae925b6a0882b61956673fb48edf96eeac3a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:02:01Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    body: '{"message":"Change","files":[{"operation":"create","path":"b.txt","content":"b3RoZXIK"}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"e45c9c2666d44e0327c1f9c239a74c508336053e","last_commit_sha":"75158f01fc4b542dc86fdba8a2d07b6608b8a189","last_committer_date":"2027-01-04T19:02:10Z","last_author_date":"2027-01-04T19:02:10Z","type":"file","size":6,"encoding":"base64","content":"b3RoZXIK","target":null,"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=main","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/src/branch/main/b.txt","git_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/blobs/e45c9c2666d44e0327c1f9c239a74c508336053e","download_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/raw/branch/main/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/contents/b.txt?ref=main","git":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/blobs/e45c9c2666d44e0327c1f9c239a74c508336053e","html":"http://127.0.0.1:34541/alice/t6f8dd9d-1/src/branch/main/b.txt"}}],"commit":{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/commits/75158f01fc4b542dc86fdba8a2d07b6608b8a189","sha":"75158f01fc4b542dc86fdba8a2d07b6608b8a189","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/commit/75158f01fc4b542dc86fdba8a2d07b6608b8a189","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:02:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:02:10Z"},"parents":[{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/commits/14e1ae925b6a0882b61956673fb48edf96eeac3a","sha":"14e1ae925b6a0882b61956673fb48edf96eeac3a","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/trees/e442aa2c96df5510ee443967fed4189d71b5cad4","sha":"e442aa2c96df5510ee443967fed4189d71b5cad4","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"75158f01fc4b542dc86fdba8a2d07b6608b8a189","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:09Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":4,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z"},{"id":5,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}]

        '
    headers:
      content-length:
      - '1715'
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
    uri: http://127.0.0.1:34541/api/v1/version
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":2,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","path":"b.txt","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '983'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"75158f01fc4b542dc86fdba8a2d07b6608b8a189","message":"Change\n","url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/commit/75158f01fc4b542dc86fdba8a2d07b6608b8a189","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:02:10Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    headers: {}
    method: GET
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf\"]}","created_at":"2027-01-04T19:02:05Z","updated_at":"2027-01-04T19:02:05Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":3,"type":"review","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":4,"type":"comment","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":5,"type":"comment","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":6,"type":"review","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:34541/alice/t6f8dd9d-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:34541/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: '005075158f01fc4b542dc86fdba8a2d07b6608b8a189 HEAD symref-target:refs/heads/main

        003d75158f01fc4b542dc86fdba8a2d07b6608b8a189 refs/heads/main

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

      0032want 75158f01fc4b542dc86fdba8a2d07b6608b8a189

      0032want a3cdb181405d2f92fff6a6da753a6f0b12c1adbf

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
    uri: http://127.0.0.1:34541/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxODgBUEFDSwAAAAIAAAADnQ14nJ2LSQoCMRQF9zlF9oJkTj6IKOJBfpIX
        u8EeaCJ4fFu8gbWrguobIOGcYTaFQm3ea4U9WAqxoTqdqEadfeHqxMob5i61g2aQ8TmwSsnkoMmH
        EG3LLqE2CgAXy4JffVg2eX2OBfL+5ml9Qp74qxf89FiW6Sx1JFKJrFXyoHbEXqexd/w1i9vA8wPi
        A9nsQmjtBIASeJy7y3iXUbekKDVVwczMxCAtycAwLS0x1TA5JcXc3CLROC3VzDTJxMwyzcwo0dTI
        2CAlNW2ibhKTkfHEidaCRsYK2gZAwMXlnJGYl57KBQCUqxYHlQt4nJ2MwQrCMBBE7/mKvQuyTTVp
        QMQeevAz1jKLgcSWsoKfb6R/4JzmPZixDSDPOLNwVKiKIoaUHtoPqif2UQKHVgJEnLztuWw0ljyD
        po/UtYAu8sMbdjzOS71SF1PiIfW+owO3uGZrNsNfY3d/ZctSaH9xXxl4OBFNCnAKCsU3ZaCA13co
        XNmk9EoDMDAwNgHeMDAwMA==
    headers:
      content-length:
      - '415'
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

      0032want 14e1ae925b6a0882b61956673fb48edf96eeac3a

      0032want 75158f01fc4b542dc86fdba8a2d07b6608b8a189

      0032want a3cdb181405d2f92fff6a6da753a6f0b12c1adbf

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
    uri: http://127.0.0.1:34541/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBhM2NkYjE4MTQwNWQyZjkyZmZmNmE2ZGE3NTNh
        NmYwYjEyYzFhZGJmMDAzNHNoYWxsb3cgNzUxNThmMDFmYzRiNTQyZGM4NmZkYmE4YTJkMDdiNjYw
        OGI4YTE4OTAwMzRzaGFsbG93IDE0ZTFhZTkyNWI2YTA4ODJiNjE5NTY2NzNmYjQ4ZWRmOTZlZWFj
        M2EwMDAxMDAwZHBhY2tmaWxlCjAyNDIBUEFDSwAAAAIAAAAGnQ14nJ2LSQoCMRQF9zlF9oJkTj6I
        KOJBfpIXu8EeaCJ4fFu8gbWrguobIOGcYTaFQm3ea4U9WAqxoTqdqEadfeHqxMob5i61g2aQ8Tmw
        SsnkoMmHEG3LLqE2CgAXy4JffVg2eX2OBfL+5ml9Qp74qxf89FiW6Sx1JFKJrFXyoHbEXqexd/w1
        i9vA8wPiA9nsQmjtBIASeJy7y3iXUbekKDVVwczMxCAtycAwLS0x1TA5JcXc3CLROC3VzDTJxMwy
        zcwo0dTI2CAlNW2ibhKTkfHEidaCRsYK2gZAwMXlnJGYl57KBQCUqxYHlQt4nJ2MwQrCMBBE7/mK
        vQuyTTVpQMQeevAz1jKLgcSWsoKfb6R/4JzmPZixDSDPOLNwVKiKIoaUHtoPqif2UQKHVgJEnLzt
        uWw0ljyDpo/UtYAu8sMbdjzOS71SF1PiIfW+owO3uGZrNsNfY3d/ZctSaH9xXxl4OBGiBHicMzQw
        MDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7wsNAQoiAJrOBJzBy1tCt+zOoHfx6yXO4T0GzG
        agcAXrYaZ6IEeJwzNDAwMzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCw0BCiIAms4Lvk+ysG
        V7XPnwjLct70OjWs43JHIQB0IB0IoQJ4nDM0MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+
        8LAQAMXjDoCre/OxDJ79EVRVRlcLFkyXFiIvMDAwNgHbMDAwMA==
    headers:
      content-length:
      - '778'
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
    uri: http://127.0.0.1:34541/alice/t6f8dd9d-1.git/git-upload-pack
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/contents
  response:
    body:
      string: '{"files":[null],"commit":{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/commits/eed4e1fbe72f22c24a72a79642142719ba2a469c","sha":"eed4e1fbe72f22c24a72a79642142719ba2a469c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/commit/eed4e1fbe72f22c24a72a79642142719ba2a469c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:02:15Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:02:15Z"},"parents":[{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/commits/75158f01fc4b542dc86fdba8a2d07b6608b8a189","sha":"75158f01fc4b542dc86fdba8a2d07b6608b8a189","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"eed4e1fbe72f22c24a72a79642142719ba2a469c","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:09Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":4,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z"},{"id":5,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}]

        '
    headers:
      content-length:
      - '1715'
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
    uri: http://127.0.0.1:34541/api/v1/version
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/branch_protections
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":2,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","path":"b.txt","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '983'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf\"]}","created_at":"2027-01-04T19:02:05Z","updated_at":"2027-01-04T19:02:05Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":3,"type":"review","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":4,"type":"comment","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":5,"type":"comment","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":6,"type":"review","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"eed4e1fbe72f22c24a72a79642142719ba2a469c","message":"Change\n","url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/commit/eed4e1fbe72f22c24a72a79642142719ba2a469c","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:02:15Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:34541/alice/t6f8dd9d-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:34541/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: '0050eed4e1fbe72f22c24a72a79642142719ba2a469c HEAD symref-target:refs/heads/main

        003deed4e1fbe72f22c24a72a79642142719ba2a469c refs/heads/main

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

      0032want eed4e1fbe72f22c24a72a79642142719ba2a469c

      0032have 75158f01fc4b542dc86fdba8a2d07b6608b8a189

      0032have a3cdb181405d2f92fff6a6da753a6f0b12c1adbf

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
    uri: http://127.0.0.1:34541/alice/t6f8dd9d-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjgBUEFDSwAAAAIAAAABnQ14nJ2LWwrCMBBF/7OK+RdkkjbJBKQo4kIm
        6Ywt9EWJ4PKtuAPP1z0XTt1FwKF4ZIwqqqwSQ0pZG1Jt0UUOGI4RhNlsvMtSIXrrSdFqabNvXV8o
        aJ+Z2PUYcwhImdhSMvyqw7rDbRqLwOPN8zYJXPirV/npuaxzBzamhJSaxsMJD8zxzmOt8lds7gMv
        TzEfENVCmACauCBY6fVtB6xy8yNtWRPgn7MwMDA2AXQwMDAw
    headers:
      content-length:
      - '207'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"eed4e1fbe72f22c24a72a79642142719ba2a469c","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"eed4e1fbe72f22c24a72a79642142719ba2a469c","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:19Z","closed_at":"2027-01-04T19:02:19Z","pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":3,"review_comments":2,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","diff_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.diff","patch_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"eed4e1fbe72f22c24a72a79642142719ba2a469c","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"14e1ae925b6a0882b61956673fb48edf96eeac3a","due_date":null,"created_at":"2027-01-04T19:02:04Z","updated_at":"2027-01-04T19:02:19Z","closed_at":"2027-01-04T19:02:19Z","pin_order":0}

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:09Z","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
    uri: http://127.0.0.1:34541/api/v1/version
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/comments
  response:
    body:
      string: '[{"id":4,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"original_author":"","original_author_id":0,"body":"Old","assets":[],"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z"},{"id":5,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Mine","assets":[],"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}]

        '
    headers:
      content-length:
      - '1715'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":2,"body":"Why?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","path":"b.txt","commit_id":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","original_commit_id":"","diff_hunk":"@@
        -0,0 +1 @@\n+two","position":1,"original_position":0,"html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1"}]

        '
    headers:
      content-length:
      - '983'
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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf\"]}","created_at":"2027-01-04T19:02:05Z","updated_at":"2027-01-04T19:02:05Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":3,"type":"review","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":4,"type":"comment","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"Old","created_at":"2027-01-04T19:02:06Z","updated_at":"2027-01-04T19:02:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":5,"type":"comment","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"Mine","created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":6,"type":"review","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":7,"type":"close","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34541/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:02:19Z","updated_at":"2027-01-04T19:02:19Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/statuses/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T19:02:09Z","updated_at":"2027-01-04T19:02:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34541/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34541/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:02:00Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6f8dd9d-1","full_name":"alice/t6f8dd9d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/languages","html_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1","link":"","ssh_url":"root@localhost:alice/t6f8dd9d-1.git","clone_url":"http://127.0.0.1:34541/alice/t6f8dd9d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:02:01Z","updated_at":"2027-01-04T19:02:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf","url":"http://127.0.0.1:34541/api/v1/repos/alice/t6f8dd9d-1/commits/a3cdb181405d2f92fff6a6da753a6f0b12c1adbf/status"}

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
