interactions:
- request:
    body: '{"name":"tacb3b08-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/user/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"6ccc69ec76a94c1a317c01b6215db654fd2934c5","last_committer_date":"2027-01-04T18:45:04Z","last_author_date":"2027-01-04T18:45:04Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:46419/alice/tacb3b08-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents/a.txt?ref=main","git":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:46419/alice/tacb3b08-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/commits/6ccc69ec76a94c1a317c01b6215db654fd2934c5","sha":"6ccc69ec76a94c1a317c01b6215db654fd2934c5","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/commit/6ccc69ec76a94c1a317c01b6215db654fd2934c5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:04Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"e26e8ecec70d38598a8de9762a4693da11d60982","last_committer_date":"2027-01-04T18:45:04Z","last_author_date":"2027-01-04T18:45:04Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:46419/alice/tacb3b08-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:46419/alice/tacb3b08-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/commits/e26e8ecec70d38598a8de9762a4693da11d60982","sha":"e26e8ecec70d38598a8de9762a4693da11d60982","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/commit/e26e8ecec70d38598a8de9762a4693da11d60982","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:04Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/commits/6ccc69ec76a94c1a317c01b6215db654fd2934c5","sha":"6ccc69ec76a94c1a317c01b6215db654fd2934c5","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/pulls
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6ccc69ec76a94c1a317c01b6215db654fd2934c5","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"e26e8ecec70d38598a8de9762a4693da11d60982","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6ccc69ec76a94c1a317c01b6215db654fd2934c5","due_date":null,"created_at":"2027-01-04T18:45:05Z","updated_at":"2027-01-04T18:45:05Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6ccc69ec76a94c1a317c01b6215db654fd2934c5","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"e26e8ecec70d38598a8de9762a4693da11d60982","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6ccc69ec76a94c1a317c01b6215db654fd2934c5","due_date":null,"created_at":"2027-01-04T18:45:05Z","updated_at":"2027-01-04T18:45:05Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/commits/e26e8ecec70d38598a8de9762a4693da11d60982/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"e26e8ecec70d38598a8de9762a4693da11d60982","total_count":0,"statuses":null,"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/commits/e26e8ecec70d38598a8de9762a4693da11d60982","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/commits/e26e8ecec70d38598a8de9762a4693da11d60982/status"}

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
    body: '{"Do":"merge","head_commit_id":"e26e8ecec70d38598a8de9762a4693da11d60982"}'
    headers:
      content-length:
      - '74'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/pulls/1/merge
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:45:05Z","merge_commit_sha":"5024b8ba9274731a6d7aab0db789e095cb5bbad9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5024b8ba9274731a6d7aab0db789e095cb5bbad9","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"e26e8ecec70d38598a8de9762a4693da11d60982","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6ccc69ec76a94c1a317c01b6215db654fd2934c5","due_date":null,"created_at":"2027-01-04T18:45:05Z","updated_at":"2027-01-04T18:45:05Z","closed_at":"2027-01-04T18:45:05Z","pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"c.txt","content":"dGhyZWUK"}],"branch":"feature"}'
    headers:
      content-length:
      - '108'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents
  response:
    body:
      string: '{"files":[{"name":"c.txt","path":"c.txt","sha":"2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","last_commit_sha":"c32f78e90edaec57970842092ba7c301f7e924fa","last_committer_date":"2027-01-04T18:45:06Z","last_author_date":"2027-01-04T18:45:06Z","type":"file","size":6,"encoding":"base64","content":"dGhyZWUK","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents/c.txt?ref=feature","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/src/branch/feature/c.txt","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","download_url":"http://127.0.0.1:46419/alice/tacb3b08-1/raw/branch/feature/c.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents/c.txt?ref=feature","git":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","html":"http://127.0.0.1:46419/alice/tacb3b08-1/src/branch/feature/c.txt"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/commits/c32f78e90edaec57970842092ba7c301f7e924fa","sha":"c32f78e90edaec57970842092ba7c301f7e924fa","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/commit/c32f78e90edaec57970842092ba7c301f7e924fa","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:06Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/commits/e26e8ecec70d38598a8de9762a4693da11d60982","sha":"e26e8ecec70d38598a8de9762a4693da11d60982","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/trees/be0d2ba6c497d04877d0cd731c9150084bb7082b","sha":"be0d2ba6c497d04877d0cd731c9150084bb7082b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"message":"Change","files":[{"operation":"create","path":"later.txt","content":"bmV3Cg=="}],"branch":"feature","new_branch":"later"}'
    headers:
      content-length:
      - '133'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents
  response:
    body:
      string: '{"files":[{"name":"later.txt","path":"later.txt","sha":"3e757656cf36eca53338e520d134963a44f793f8","last_commit_sha":"34048819a8656da90fec451ffdcbac9a038dfe6e","last_committer_date":"2027-01-04T18:45:06Z","last_author_date":"2027-01-04T18:45:06Z","type":"file","size":4,"encoding":"base64","content":"bmV3Cg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents/later.txt?ref=later","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/src/branch/later/later.txt","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/blobs/3e757656cf36eca53338e520d134963a44f793f8","download_url":"http://127.0.0.1:46419/alice/tacb3b08-1/raw/branch/later/later.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/contents/later.txt?ref=later","git":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/blobs/3e757656cf36eca53338e520d134963a44f793f8","html":"http://127.0.0.1:46419/alice/tacb3b08-1/src/branch/later/later.txt"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/commits/34048819a8656da90fec451ffdcbac9a038dfe6e","sha":"34048819a8656da90fec451ffdcbac9a038dfe6e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/commit/34048819a8656da90fec451ffdcbac9a038dfe6e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:06Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/commits/c32f78e90edaec57970842092ba7c301f7e924fa","sha":"c32f78e90edaec57970842092ba7c301f7e924fa","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/git/trees/8f6ea9dc12f386ffa210325d43c708937d7f68fd","sha":"8f6ea9dc12f386ffa210325d43c708937d7f68fd","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"later","base":"feature","title":"Change","body":""}'
    headers:
      content-length:
      - '60'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/pulls
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2","diff_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2.diff","patch_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"c32f78e90edaec57970842092ba7c301f7e924fa","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"later","ref":"later","sha":"34048819a8656da90fec451ffdcbac9a038dfe6e","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"c32f78e90edaec57970842092ba7c301f7e924fa","due_date":null,"created_at":"2027-01-04T18:45:06Z","updated_at":"2027-01-04T18:45:07Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/pulls/2
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2","diff_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2.diff","patch_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"c32f78e90edaec57970842092ba7c301f7e924fa","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"later","ref":"later","sha":"34048819a8656da90fec451ffdcbac9a038dfe6e","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"c32f78e90edaec57970842092ba7c301f7e924fa","due_date":null,"created_at":"2027-01-04T18:45:06Z","updated_at":"2027-01-04T18:45:07Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"Text","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/commits/34048819a8656da90fec451ffdcbac9a038dfe6e/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"34048819a8656da90fec451ffdcbac9a038dfe6e","total_count":0,"statuses":null,"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/commits/34048819a8656da90fec451ffdcbac9a038dfe6e","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/commits/34048819a8656da90fec451ffdcbac9a038dfe6e/status"}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"c32f78e90edaec57970842092ba7c301f7e924fa","message":"Change\n","url":"http://127.0.0.1:46419/alice/tacb3b08-1/commit/c32f78e90edaec57970842092ba7c301f7e924fa","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:45:06Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '731'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/pulls?state=all&sort=recentupdate&head=feature&page=1&limit=50
  response:
    body:
      string: '[{"id":6,"url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2","diff_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2.diff","patch_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"c32f78e90edaec57970842092ba7c301f7e924fa","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"later","ref":"later","sha":"34048819a8656da90fec451ffdcbac9a038dfe6e","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"c32f78e90edaec57970842092ba7c301f7e924fa","due_date":null,"created_at":"2027-01-04T18:45:06Z","updated_at":"2027-01-04T18:45:07Z","closed_at":null,"pin_order":0},{"id":5,"url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:45:05Z","merge_commit_sha":"5024b8ba9274731a6d7aab0db789e095cb5bbad9","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5024b8ba9274731a6d7aab0db789e095cb5bbad9","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"e26e8ecec70d38598a8de9762a4693da11d60982","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6ccc69ec76a94c1a317c01b6215db654fd2934c5","due_date":null,"created_at":"2027-01-04T18:45:05Z","updated_at":"2027-01-04T18:45:06Z","closed_at":"2027-01-04T18:45:05Z","pin_order":0}]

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"c32f78e90edaec57970842092ba7c301f7e924fa","message":"Change\n","url":"http://127.0.0.1:46419/alice/tacb3b08-1/commit/c32f78e90edaec57970842092ba7c301f7e924fa","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:45:06Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '731'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"Do":"merge","head_commit_id":"34048819a8656da90fec451ffdcbac9a038dfe6e"}'
    headers:
      content-length:
      - '74'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/pulls/2/merge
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/pulls/2
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2","diff_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2.diff","patch_url":"http://127.0.0.1:46419/alice/tacb3b08-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:45:07Z","merge_commit_sha":"e9f952276f3fc605e6b961cd5e267912a536decf","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"e9f952276f3fc605e6b961cd5e267912a536decf","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"later","ref":"later","sha":"34048819a8656da90fec451ffdcbac9a038dfe6e","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tacb3b08-1","full_name":"alice/tacb3b08-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1/languages","html_url":"http://127.0.0.1:46419/alice/tacb3b08-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/tacb3b08-1","link":"","ssh_url":"root@localhost:alice/tacb3b08-1.git","clone_url":"http://127.0.0.1:46419/alice/tacb3b08-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:04Z","updated_at":"2027-01-04T18:45:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"c32f78e90edaec57970842092ba7c301f7e924fa","due_date":null,"created_at":"2027-01-04T18:45:06Z","updated_at":"2027-01-04T18:45:07Z","closed_at":"2027-01-04T18:45:07Z","pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
