interactions:
- request:
    body: '{"name":"t876af8f-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:39001/api/v1/user/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39001/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39001/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t876af8f-1","full_name":"alice/t876af8f-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/languages","html_url":"http://127.0.0.1:39001/alice/t876af8f-1","url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1","link":"","ssh_url":"root@localhost:alice/t876af8f-1.git","clone_url":"http://127.0.0.1:39001/alice/t876af8f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:52:25Z","updated_at":"2027-01-04T18:52:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"YQo="}],"branch":"main"}'
    headers:
      content-length:
      - '109'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"78981922613b2afb6025042ff6bd878ac1994e85","last_commit_sha":"467893689addd3815db3dde19a7ae1cb82c9f265","last_committer_date":"2027-01-04T18:52:25Z","last_author_date":"2027-01-04T18:52:25Z","type":"file","size":2,"encoding":"base64","content":"YQo=","target":null,"url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:39001/alice/t876af8f-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","download_url":"http://127.0.0.1:39001/alice/t876af8f-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/contents/a.txt?ref=main","git":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","html":"http://127.0.0.1:39001/alice/t876af8f-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/git/commits/467893689addd3815db3dde19a7ae1cb82c9f265","sha":"467893689addd3815db3dde19a7ae1cb82c9f265","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:39001/alice/t876af8f-1/commit/467893689addd3815db3dde19a7ae1cb82c9f265","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:52:25Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:52:25Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/git/trees/08585692ce06452da6f82ae66b90d98b55536fca","sha":"08585692ce06452da6f82ae66b90d98b55536fca","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1830'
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
    uri: http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39001/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39001/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t876af8f-1","full_name":"alice/t876af8f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/languages","html_url":"http://127.0.0.1:39001/alice/t876af8f-1","url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1","link":"","ssh_url":"root@localhost:alice/t876af8f-1.git","clone_url":"http://127.0.0.1:39001/alice/t876af8f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:52:25Z","updated_at":"2027-01-04T18:52:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"title":"Crash","body":"Steps:\n\n1. Save\n2. It crashes"}'
    headers:
      content-length:
      - '59'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/issues
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/issues/1","html_url":"http://127.0.0.1:39001/alice/t876af8f-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39001/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39001/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Steps:\n\n1.
        Save\n2. It crashes","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:52:26Z","updated_at":"2027-01-04T18:52:26Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":5,"name":"t876af8f-1","owner":"alice","full_name":"alice/t876af8f-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1178'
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
    uri: http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/issues/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/issues/1","html_url":"http://127.0.0.1:39001/alice/t876af8f-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39001/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39001/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Steps:\n\n1.
        Save\n2. It crashes","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:52:26Z","updated_at":"2027-01-04T18:52:26Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":5,"name":"t876af8f-1","owner":"alice","full_name":"alice/t876af8f-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1178'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"New"}'
    headers:
      content-length:
      - '14'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/issues/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/issues/1","html_url":"http://127.0.0.1:39001/alice/t876af8f-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39001/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39001/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"New","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:52:26Z","updated_at":"2027-01-04T18:52:26Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":5,"name":"t876af8f-1","owner":"alice","full_name":"alice/t876af8f-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1149'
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
    uri: http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/issues/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/issues/1","html_url":"http://127.0.0.1:39001/alice/t876af8f-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39001/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39001/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"New","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:52:26Z","updated_at":"2027-01-04T18:52:26Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":5,"name":"t876af8f-1","owner":"alice","full_name":"alice/t876af8f-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1149'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Newer"}'
    headers:
      content-length:
      - '16'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/issues/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:39001/api/v1/repos/alice/t876af8f-1/issues/1","html_url":"http://127.0.0.1:39001/alice/t876af8f-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39001/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39001/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Newer","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:52:26Z","updated_at":"2027-01-04T18:52:27Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":5,"name":"t876af8f-1","owner":"alice","full_name":"alice/t876af8f-1"},"pin_order":0}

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
version: 1
