interactions:
- request:
    body: '{"name":"t2e9185e-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/user/repos
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"b3dab7979da7aae42f183ffd75243b425ecebc7e","last_committer_date":"2027-01-04T21:10:00Z","last_author_date":"2027-01-04T21:10:00Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:41207/alice/t2e9185e-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:41207/alice/t2e9185e-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/commits/b3dab7979da7aae42f183ffd75243b425ecebc7e","sha":"b3dab7979da7aae42f183ffd75243b425ecebc7e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/commit/b3dab7979da7aae42f183ffd75243b425ecebc7e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:10:00Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:10:00Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"cb36ea0073af66d98c89c1859655606470d1978b","last_committer_date":"2027-01-04T21:10:01Z","last_author_date":"2027-01-04T21:10:01Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:41207/alice/t2e9185e-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:41207/alice/t2e9185e-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/commits/cb36ea0073af66d98c89c1859655606470d1978b","sha":"cb36ea0073af66d98c89c1859655606470d1978b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/commit/cb36ea0073af66d98c89c1859655606470d1978b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:10:01Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:10:01Z"},"parents":[{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/commits/b3dab7979da7aae42f183ffd75243b425ecebc7e","sha":"b3dab7979da7aae42f183ffd75243b425ecebc7e","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/pulls
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b3dab7979da7aae42f183ffd75243b425ecebc7e","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"cb36ea0073af66d98c89c1859655606470d1978b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b3dab7979da7aae42f183ffd75243b425ecebc7e","due_date":null,"created_at":"2027-01-04T21:10:02Z","updated_at":"2027-01-04T21:10:03Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"c.txt","content":"dGhyZWUK"}],"branch":"feature","new_branch":"stacked"}'
    headers:
      content-length:
      - '131'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/contents
  response:
    body:
      string: '{"files":[{"name":"c.txt","path":"c.txt","sha":"2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","last_commit_sha":"07df12effc260adb416a277518034480de8d1df9","last_committer_date":"2027-01-04T21:10:03Z","last_author_date":"2027-01-04T21:10:03Z","type":"file","size":6,"encoding":"base64","content":"dGhyZWUK","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/contents/c.txt?ref=stacked","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/src/branch/stacked/c.txt","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","download_url":"http://127.0.0.1:41207/alice/t2e9185e-1/raw/branch/stacked/c.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/contents/c.txt?ref=stacked","git":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","html":"http://127.0.0.1:41207/alice/t2e9185e-1/src/branch/stacked/c.txt"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/commits/07df12effc260adb416a277518034480de8d1df9","sha":"07df12effc260adb416a277518034480de8d1df9","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/commit/07df12effc260adb416a277518034480de8d1df9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:10:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:10:03Z"},"parents":[{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/commits/cb36ea0073af66d98c89c1859655606470d1978b","sha":"cb36ea0073af66d98c89c1859655606470d1978b","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/git/trees/be0d2ba6c497d04877d0cd731c9150084bb7082b","sha":"be0d2ba6c497d04877d0cd731c9150084bb7082b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"head":"stacked","base":"feature","title":"Change","body":""}'
    headers:
      content-length:
      - '62'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/pulls
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2","diff_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2.diff","patch_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"cb36ea0073af66d98c89c1859655606470d1978b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"stacked","ref":"stacked","sha":"07df12effc260adb416a277518034480de8d1df9","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cb36ea0073af66d98c89c1859655606470d1978b","due_date":null,"created_at":"2027-01-04T21:10:04Z","updated_at":"2027-01-04T21:10:05Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"has_pull_requests":true,"default_delete_branch_after_merge":true}'
    headers:
      content-length:
      - '67'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b3dab7979da7aae42f183ffd75243b425ecebc7e","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"cb36ea0073af66d98c89c1859655606470d1978b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b3dab7979da7aae42f183ffd75243b425ecebc7e","due_date":null,"created_at":"2027-01-04T21:10:02Z","updated_at":"2027-01-04T21:10:03Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"Text","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":6,"url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2","diff_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2.diff","patch_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"cb36ea0073af66d98c89c1859655606470d1978b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"stacked","ref":"stacked","sha":"07df12effc260adb416a277518034480de8d1df9","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cb36ea0073af66d98c89c1859655606470d1978b","due_date":null,"created_at":"2027-01-04T21:10:04Z","updated_at":"2027-01-04T21:10:05Z","closed_at":null,"pin_order":0},{"id":5,"url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b3dab7979da7aae42f183ffd75243b425ecebc7e","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"cb36ea0073af66d98c89c1859655606470d1978b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b3dab7979da7aae42f183ffd75243b425ecebc7e","due_date":null,"created_at":"2027-01-04T21:10:02Z","updated_at":"2027-01-04T21:10:03Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/commits/cb36ea0073af66d98c89c1859655606470d1978b/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"cb36ea0073af66d98c89c1859655606470d1978b","total_count":0,"statuses":null,"repository":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/commits/cb36ea0073af66d98c89c1859655606470d1978b","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/commits/cb36ea0073af66d98c89c1859655606470d1978b/status"}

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
    body: '{"Do":"merge","delete_branch_after_merge":false,"head_commit_id":"cb36ea0073af66d98c89c1859655606470d1978b"}'
    headers:
      content-length:
      - '108'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/pulls/1/merge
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:10:06Z","merge_commit_sha":"b65059cf6d58c59d89912a3cf23976c6587f5831","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b65059cf6d58c59d89912a3cf23976c6587f5831","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"cb36ea0073af66d98c89c1859655606470d1978b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b3dab7979da7aae42f183ffd75243b425ecebc7e","due_date":null,"created_at":"2027-01-04T21:10:02Z","updated_at":"2027-01-04T21:10:06Z","closed_at":"2027-01-04T21:10:06Z","pin_order":0}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/pulls/2
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2","diff_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2.diff","patch_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"cb36ea0073af66d98c89c1859655606470d1978b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"stacked","ref":"stacked","sha":"07df12effc260adb416a277518034480de8d1df9","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cb36ea0073af66d98c89c1859655606470d1978b","due_date":null,"created_at":"2027-01-04T21:10:04Z","updated_at":"2027-01-04T21:10:05Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/issues/2/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"Text","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/pulls/2/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"c.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/src/commit/07df12effc260adb416a277518034480de8d1df9/c.txt","contents_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/contents/c.txt?ref=07df12effc260adb416a277518034480de8d1df9","raw_url":"http://127.0.0.1:41207/alice/t2e9185e-1/raw/commit/07df12effc260adb416a277518034480de8d1df9/c.txt"}]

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/issues/2/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":11,"type":"pull_push","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2#issuecomment-11","pull_request_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"07df12effc260adb416a277518034480de8d1df9\"]}","created_at":"2027-01-04T21:10:05Z","updated_at":"2027-01-04T21:10:05Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/branch_protections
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"cb36ea0073af66d98c89c1859655606470d1978b","message":"Change\n","url":"http://127.0.0.1:41207/alice/t2e9185e-1/commit/cb36ea0073af66d98c89c1859655606470d1978b","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:10:01Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/commits?sha=cb36ea0073af66d98c89c1859655606470d1978b&stat=false&verification=false&files=false&page=1&limit=1&not=07df12effc260adb416a277518034480de8d1df9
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"cb36ea0073af66d98c89c1859655606470d1978b","message":"Change\n","url":"http://127.0.0.1:41207/alice/t2e9185e-1/commit/cb36ea0073af66d98c89c1859655606470d1978b","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:10:01Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/commits/07df12effc260adb416a277518034480de8d1df9/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"07df12effc260adb416a277518034480de8d1df9","total_count":0,"statuses":null,"repository":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/commits/07df12effc260adb416a277518034480de8d1df9","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/commits/07df12effc260adb416a277518034480de8d1df9/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/pulls?state=all&sort=recentupdate&head=feature&page=1&limit=50
  response:
    body:
      string: '[{"id":5,"url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:10:06Z","merge_commit_sha":"b65059cf6d58c59d89912a3cf23976c6587f5831","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b65059cf6d58c59d89912a3cf23976c6587f5831","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"cb36ea0073af66d98c89c1859655606470d1978b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b3dab7979da7aae42f183ffd75243b425ecebc7e","due_date":null,"created_at":"2027-01-04T21:10:02Z","updated_at":"2027-01-04T21:10:06Z","closed_at":"2027-01-04T21:10:06Z","pin_order":0},{"id":6,"url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2","diff_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2.diff","patch_url":"http://127.0.0.1:41207/alice/t2e9185e-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"cb36ea0073af66d98c89c1859655606470d1978b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"stacked","ref":"stacked","sha":"07df12effc260adb416a277518034480de8d1df9","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2e9185e-1","full_name":"alice/t2e9185e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1/languages","html_url":"http://127.0.0.1:41207/alice/t2e9185e-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t2e9185e-1","link":"","ssh_url":"root@localhost:alice/t2e9185e-1.git","clone_url":"http://127.0.0.1:41207/alice/t2e9185e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:10:00Z","updated_at":"2027-01-04T21:10:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":true,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cb36ea0073af66d98c89c1859655606470d1978b","due_date":null,"created_at":"2027-01-04T21:10:04Z","updated_at":"2027-01-04T21:10:05Z","closed_at":null,"pin_order":0}]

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
version: 1
