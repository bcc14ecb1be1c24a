interactions:
- request:
    body: '{"username":"t62728cb"}'
    headers:
      content-length:
      - '23'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/orgs
  response:
    body:
      string: '{"id":5,"name":"t62728cb","full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"t62728cb"}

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
    body: '{"name":"t62728cb-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/orgs/t62728cb/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-1","full_name":"t62728cb/t62728cb-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-1.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:28Z","updated_at":"2027-01-04T19:22:28Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.py","content":"cmV0cnkoMSkKcmV0cnkoeCkKcmV0cnkoMjIpCg=="}],"branch":"main"}'
    headers:
      content-length:
      - '144'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.py","path":"a.py","sha":"2d2a68a6374a65525d04cd1d82947d05b891f425","last_commit_sha":"6c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe","last_committer_date":"2027-01-04T19:22:28Z","last_author_date":"2027-01-04T19:22:28Z","type":"file","size":28,"encoding":"base64","content":"cmV0cnkoMSkKcmV0cnkoeCkKcmV0cnkoMjIpCg==","target":null,"url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/contents/a.py?ref=main","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1/src/branch/main/a.py","git_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/git/blobs/2d2a68a6374a65525d04cd1d82947d05b891f425","download_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1/raw/branch/main/a.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/contents/a.py?ref=main","git":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/git/blobs/2d2a68a6374a65525d04cd1d82947d05b891f425","html":"http://127.0.0.1:43379/t62728cb/t62728cb-1/src/branch/main/a.py"}}],"commit":{"url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/git/commits/6c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe","sha":"6c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1/commit/6c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:22:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:22:28Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/git/trees/ec120184bf1a31f1efb5ecb1a776f151042b435e","sha":"ec120184bf1a31f1efb5ecb1a776f151042b435e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1890'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t62728cb-2","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/orgs/t62728cb/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-2","full_name":"t62728cb/t62728cb-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-2.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t62728cb-3","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/orgs/t62728cb/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-3","full_name":"t62728cb/t62728cb-3","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-3.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"b.py","content":"cmV0cnkoMyk="},{"operation":"create","path":"c","content":"AA=="}],"branch":"main"}'
    headers:
      content-length:
      - '167'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/contents
  response:
    body:
      string: '{"files":[{"name":"b.py","path":"b.py","sha":"4ea5786d3bab03e7f47f8859882088b8e8c3ad8d","last_commit_sha":"1b0da5107e5afe34304b9c39ed6130614313e30b","last_committer_date":"2027-01-04T19:22:29Z","last_author_date":"2027-01-04T19:22:29Z","type":"file","size":8,"encoding":"base64","content":"cmV0cnkoMyk=","target":null,"url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/contents/b.py?ref=main","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3/src/branch/main/b.py","git_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/git/blobs/4ea5786d3bab03e7f47f8859882088b8e8c3ad8d","download_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3/raw/branch/main/b.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/contents/b.py?ref=main","git":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/git/blobs/4ea5786d3bab03e7f47f8859882088b8e8c3ad8d","html":"http://127.0.0.1:43379/t62728cb/t62728cb-3/src/branch/main/b.py"}},{"name":"c","path":"c","sha":"f76dd238ade08917e6712764a16a22005a50573d","last_commit_sha":"1b0da5107e5afe34304b9c39ed6130614313e30b","last_committer_date":"2027-01-04T19:22:29Z","last_author_date":"2027-01-04T19:22:29Z","type":"file","size":1,"encoding":"base64","content":"AA==","target":null,"url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/contents/c?ref=main","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3/src/branch/main/c","git_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/git/blobs/f76dd238ade08917e6712764a16a22005a50573d","download_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3/raw/branch/main/c","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/contents/c?ref=main","git":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/git/blobs/f76dd238ade08917e6712764a16a22005a50573d","html":"http://127.0.0.1:43379/t62728cb/t62728cb-3/src/branch/main/c"}}],"commit":{"url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/git/commits/1b0da5107e5afe34304b9c39ed6130614313e30b","sha":"1b0da5107e5afe34304b9c39ed6130614313e30b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3/commit/1b0da5107e5afe34304b9c39ed6130614313e30b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:22:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:22:29Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/git/trees/a8f33bc12f38843d93d4a0ebeb8d4f0c490e4fbc","sha":"a8f33bc12f38843d93d4a0ebeb8d4f0c490e4fbc","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t62728cb-4","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/orgs/t62728cb/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-4","full_name":"t62728cb/t62728cb-4","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-4.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:30Z","updated_at":"2027-01-04T19:22:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"d.py","content":"cmV0cnkoNCk="}],"branch":"main"}'
    headers:
      content-length:
      - '116'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/contents
  response:
    body:
      string: '{"files":[{"name":"d.py","path":"d.py","sha":"a71ee5d8c4c841b5335781d8a914f854175b4629","last_commit_sha":"0337d9d8da1827ff3666ee56bacc66895ae826ff","last_committer_date":"2027-01-04T19:22:30Z","last_author_date":"2027-01-04T19:22:30Z","type":"file","size":8,"encoding":"base64","content":"cmV0cnkoNCk=","target":null,"url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/contents/d.py?ref=main","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4/src/branch/main/d.py","git_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/git/blobs/a71ee5d8c4c841b5335781d8a914f854175b4629","download_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4/raw/branch/main/d.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/contents/d.py?ref=main","git":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/git/blobs/a71ee5d8c4c841b5335781d8a914f854175b4629","html":"http://127.0.0.1:43379/t62728cb/t62728cb-4/src/branch/main/d.py"}}],"commit":{"url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/git/commits/0337d9d8da1827ff3666ee56bacc66895ae826ff","sha":"0337d9d8da1827ff3666ee56bacc66895ae826ff","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4/commit/0337d9d8da1827ff3666ee56bacc66895ae826ff","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:22:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:22:30Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/git/trees/f23625487e020cdf919b588b6ec70365a7002967","sha":"f23625487e020cdf919b588b6ec70365a7002967","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1861'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t62728cb-5","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43379/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43379/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:26Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t62728cb-5","full_name":"alice/t62728cb-5","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/alice/t62728cb-5/languages","html_url":"http://127.0.0.1:43379/alice/t62728cb-5","url":"http://127.0.0.1:43379/api/v1/repos/alice/t62728cb-5","link":"","ssh_url":"root@localhost:alice/t62728cb-5.git","clone_url":"http://127.0.0.1:43379/alice/t62728cb-5.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:31Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.py","content":"cmV0cnkoNSk="}],"branch":"main"}'
    headers:
      content-length:
      - '116'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/repos/alice/t62728cb-5/contents
  response:
    body:
      string: '{"files":[{"name":"a.py","path":"a.py","sha":"2b64df5aee42476cd5e57b6aae30f0202fc34691","last_commit_sha":"7acf302e81e07a24b564f8ab7d82d33d4f9ee8d4","last_committer_date":"2027-01-04T19:22:31Z","last_author_date":"2027-01-04T19:22:31Z","type":"file","size":8,"encoding":"base64","content":"cmV0cnkoNSk=","target":null,"url":"http://127.0.0.1:43379/api/v1/repos/alice/t62728cb-5/contents/a.py?ref=main","html_url":"http://127.0.0.1:43379/alice/t62728cb-5/src/branch/main/a.py","git_url":"http://127.0.0.1:43379/api/v1/repos/alice/t62728cb-5/git/blobs/2b64df5aee42476cd5e57b6aae30f0202fc34691","download_url":"http://127.0.0.1:43379/alice/t62728cb-5/raw/branch/main/a.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:43379/api/v1/repos/alice/t62728cb-5/contents/a.py?ref=main","git":"http://127.0.0.1:43379/api/v1/repos/alice/t62728cb-5/git/blobs/2b64df5aee42476cd5e57b6aae30f0202fc34691","html":"http://127.0.0.1:43379/alice/t62728cb-5/src/branch/main/a.py"}}],"commit":{"url":"http://127.0.0.1:43379/api/v1/repos/alice/t62728cb-5/git/commits/7acf302e81e07a24b564f8ab7d82d33d4f9ee8d4","sha":"7acf302e81e07a24b564f8ab7d82d33d4f9ee8d4","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:43379/alice/t62728cb-5/commit/7acf302e81e07a24b564f8ab7d82d33d4f9ee8d4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:22:31Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:22:31Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:43379/api/v1/repos/alice/t62728cb-5/git/trees/303d32f46c107e08c2b02ee5c27a5048b9fb429a","sha":"303d32f46c107e08c2b02ee5c27a5048b9fb429a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1831'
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
    uri: http://127.0.0.1:43379/api/v1/repos/search?q=t62728cb%2F&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":2,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-1","full_name":"t62728cb/t62728cb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-1.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:28Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":3,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-2","full_name":"t62728cb/t62728cb-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-2.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":4,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-3","full_name":"t62728cb/t62728cb-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-3.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":5,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-4","full_name":"t62728cb/t62728cb-4","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-4.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:30Z","updated_at":"2027-01-04T19:22:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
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
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-1.git/info/refs?service=git-upload-pack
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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-4.git/git-upload-pack
  response:
    body:
      string: '00500337d9d8da1827ff3666ee56bacc66895ae826ff HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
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
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-4.git/info/refs?service=git-upload-pack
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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-1.git/git-upload-pack
  response:
    body:
      string: '00506c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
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
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/info/refs?service=git-upload-pack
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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/git-upload-pack
  response:
    body:
      string: '00501b0da5107e5afe34304b9c39ed6130614313e30b HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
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

      0032want 0337d9d8da1827ff3666ee56bacc66895ae826ff

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '158'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-4.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAwMzM3ZDlkOGRhMTgyN2ZmMzY2NmVlNTZiYWNj
        NjY4OTVhZTgyNmZmMDAwMTAwMGRwYWNrZmlsZQowMGRjAVBBQ0sAAAACAAAAA5ULeJydjEEKwjAQ
        Rfc5xewFmaYmkwERu3DhMaZxioHEShmhx7fSG/h278H/tqjC5PvowymRosf8mLjjMaQ0Rs2EfQxC
        iJ4jOfnYc15gqCUr3FZp76pwlp9edddjntsFOmJGxhAQDrjhttqKmf41dvdXsSIV9hf3BTQkNpGg
        AnicMzQwMDMxUUjRK6hkWC739MaRE45bjcMbb6wU+REiHu2mCQC9YAycOHicK0otKarUMNEEAA46
        ArwWH/kWIGOBiWTVucAbX4wY9Y5RMDAwNgGFMDAwMA==
    headers:
      content-length:
      - '316'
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

      0032want 1b0da5107e5afe34304b9c39ed6130614313e30b

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '158'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAxYjBkYTUxMDdlNWFmZTM0MzA0YjljMzllZDYx
        MzA2MTQzMTNlMzBiMDAwMTAwMGRwYWNrZmlsZQowMGZlAVBBQ0sAAAACAAAABJULeJydjEEKwjAQ
        Rfc5xewFmZoRMyCiiy48xiSZYCCxpYzg8W3pDXy79+B/W1RBQvE+puFUfAjkM/tMgho1hkwFEzEq
        lZicfOw1LfBoNSmMX+lzU7jKpnfd9ZimfoPhwoyMZ2I44Ipba69m+tfYPd/VqjTYX9wPLBk4Qa0D
        eJwzNDAwMzFRSNIrqGTwW1qRa72a+fmX+o7IDoWOHS8Or+01hMgnM3zPvWSx9kGn+LNC9ZSFWUoM
        UQHhtgDUtxgsOHicK0otKarUMNYEAA44ArsxeJxjAAAAAQABTYANGG+v1j2B7rAspeB75tCPvTAw
        MDYBijAwMDA=
    headers:
      content-length:
      - '350'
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

      0032want 6c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '158'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA2YzVjMGY0ZGRjNDhiMWMxZjhlN2UwMDFiZDhl
        Y2E1ZTE1MGI5ZGJlMDAwMTAwMGRwYWNrZmlsZQowMGU1AVBBQ0sAAAACAAAAA5ULeJydjEEKwjAQ
        Rfc5xewFybSJaUBEFy48xiT8YCCxpYzg8a30Br7de/C/rgAh82B5cqmwjFwYJXnkxBLCqbBn64bk
        Rg8jb33OK91azaD7R/rSQGf56RW7HvPcL8QhRhutdxMd7IbZaq+q+GtsHq+qVRrtL+YLz603lqAC
        eJwzNDAwMzFRSNQrqGTQ1cpYZu6VGhTLcla2aUot646JX1QBkjkKqrwBeJwrSi0pqtQw1OQqAjMq
        YAwjI00uAImkCMEXbqj/njTFc0LFbK1oCNzqCxWpMDAwNgGyMDAwMA==
    headers:
      content-length:
      - '325'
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
    uri: http://127.0.0.1:43379/api/v1/repos/search?q=t62728cb%2F&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":2,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-1","full_name":"t62728cb/t62728cb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-1.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:28Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":3,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-2","full_name":"t62728cb/t62728cb-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-2.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":4,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-3","full_name":"t62728cb/t62728cb-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-3.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":5,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-4","full_name":"t62728cb/t62728cb-4","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-4.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:30Z","updated_at":"2027-01-04T19:22:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-1.git/git-upload-pack
  response:
    body:
      string: '00506c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-4.git/git-upload-pack
  response:
    body:
      string: '00500337d9d8da1827ff3666ee56bacc66895ae826ff HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/git-upload-pack
  response:
    body:
      string: '00501b0da5107e5afe34304b9c39ed6130614313e30b HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:43379/api/v1/repos/search?q=t62728cb%2F&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":2,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-1","full_name":"t62728cb/t62728cb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-1.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:28Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":3,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-2","full_name":"t62728cb/t62728cb-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-2.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":4,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-3","full_name":"t62728cb/t62728cb-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-3.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":5,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-4","full_name":"t62728cb/t62728cb-4","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-4.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:30Z","updated_at":"2027-01-04T19:22:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-1.git/git-upload-pack
  response:
    body:
      string: '00506c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-4.git/git-upload-pack
  response:
    body:
      string: '00500337d9d8da1827ff3666ee56bacc66895ae826ff HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/git-upload-pack
  response:
    body:
      string: '00501b0da5107e5afe34304b9c39ed6130614313e30b HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:43379/api/v1/repos/search?q=t62728cb%2F&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":2,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-1","full_name":"t62728cb/t62728cb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-1.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:28Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":3,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-2","full_name":"t62728cb/t62728cb-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-2.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":4,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-3","full_name":"t62728cb/t62728cb-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-3.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":5,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-4","full_name":"t62728cb/t62728cb-4","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-4.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:30Z","updated_at":"2027-01-04T19:22:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-1.git/git-upload-pack
  response:
    body:
      string: '00506c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/git-upload-pack
  response:
    body:
      string: '00501b0da5107e5afe34304b9c39ed6130614313e30b HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-4.git/git-upload-pack
  response:
    body:
      string: '00500337d9d8da1827ff3666ee56bacc66895ae826ff HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:43379/api/v1/repos/search?q=t62728cb%2F&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":2,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-1","full_name":"t62728cb/t62728cb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-1.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:28Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":3,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-2","full_name":"t62728cb/t62728cb-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-2.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":4,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-3","full_name":"t62728cb/t62728cb-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-3.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":5,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-4","full_name":"t62728cb/t62728cb-4","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-4.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:30Z","updated_at":"2027-01-04T19:22:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-1.git/git-upload-pack
  response:
    body:
      string: '00506c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/git-upload-pack
  response:
    body:
      string: '00501b0da5107e5afe34304b9c39ed6130614313e30b HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-4.git/git-upload-pack
  response:
    body:
      string: '00500337d9d8da1827ff3666ee56bacc66895ae826ff HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:43379/api/v1/repos/search?q=t62728cb%2F&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":2,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-1","full_name":"t62728cb/t62728cb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-1.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:28Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":3,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-2","full_name":"t62728cb/t62728cb-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-2.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":4,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-3","full_name":"t62728cb/t62728cb-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-3.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":5,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-4","full_name":"t62728cb/t62728cb-4","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-4.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:30Z","updated_at":"2027-01-04T19:22:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-1.git/git-upload-pack
  response:
    body:
      string: '00506c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/git-upload-pack
  response:
    body:
      string: '00501b0da5107e5afe34304b9c39ed6130614313e30b HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-4.git/git-upload-pack
  response:
    body:
      string: '00500337d9d8da1827ff3666ee56bacc66895ae826ff HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:43379/api/v1/repos/search?q=t62728cb%2F&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":2,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-1","full_name":"t62728cb/t62728cb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-1.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:28Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":3,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-2","full_name":"t62728cb/t62728cb-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-2.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":4,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-3","full_name":"t62728cb/t62728cb-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-3.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":5,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-4","full_name":"t62728cb/t62728cb-4","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-4.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:30Z","updated_at":"2027-01-04T19:22:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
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
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/info/refs?service=git-upload-pack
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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/git-upload-pack
  response:
    body:
      string: '00501b0da5107e5afe34304b9c39ed6130614313e30b HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:43379/api/v1/repos/search?q=t62728cb%2F&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":2,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-1","full_name":"t62728cb/t62728cb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-1.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:28Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":3,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-2","full_name":"t62728cb/t62728cb-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-2","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-2.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":4,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-3","full_name":"t62728cb/t62728cb-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-3.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:29Z","updated_at":"2027-01-04T19:22:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":5,"owner":{"id":5,"login":"t62728cb","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/c1a3af1feb3f7af5a8a7c73f16d0f98e","html_url":"http://127.0.0.1:43379/t62728cb","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:28Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t62728cb"},"name":"t62728cb-4","full_name":"t62728cb/t62728cb-4","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"Python","languages_url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/languages","html_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4","url":"http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4","link":"","ssh_url":"root@localhost:t62728cb/t62728cb-4.git","clone_url":"http://127.0.0.1:43379/t62728cb/t62728cb-4.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:30Z","updated_at":"2027-01-04T19:22:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001eref-prefix refs/heads/dev

      001dref-prefix refs/tags/dev

      0000'
    headers:
      content-length:
      - '128'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-1.git/git-upload-pack
  response:
    body:
      string: '00506c5c0f4ddc48b1c1f8e7e001bd8eca5e150b9dbe HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001eref-prefix refs/heads/dev

      001dref-prefix refs/tags/dev

      0000'
    headers:
      content-length:
      - '128'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-3.git/git-upload-pack
  response:
    body:
      string: '00501b0da5107e5afe34304b9c39ed6130614313e30b HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001eref-prefix refs/heads/dev

      001dref-prefix refs/tags/dev

      0000'
    headers:
      content-length:
      - '128'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t62728cb/t62728cb-4.git/git-upload-pack
  response:
    body:
      string: '00500337d9d8da1827ff3666ee56bacc66895ae826ff HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-1/git/commits/dev?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: dev","url":"http://127.0.0.1:43379/api/swagger"}

        '
    headers:
      content-length:
      - '97'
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
    uri: http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-3/git/commits/dev?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: dev","url":"http://127.0.0.1:43379/api/swagger"}

        '
    headers:
      content-length:
      - '97'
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
    uri: http://127.0.0.1:43379/api/v1/repos/t62728cb/t62728cb-4/git/commits/dev?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: dev","url":"http://127.0.0.1:43379/api/swagger"}

        '
    headers:
      content-length:
      - '97'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
version: 1
