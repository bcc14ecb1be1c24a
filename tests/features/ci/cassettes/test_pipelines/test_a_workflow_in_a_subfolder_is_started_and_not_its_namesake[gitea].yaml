interactions:
- request:
    body: '{"name":"te1333ea-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IHdvcmtmbG93X2Rpc3BhdGNoCmpvYnM6CiAgdGVzdDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgdGVzdH1dCg=="},{"operation":"create","path":".gitea/workflows/ops/ci.yml","content":"bmFtZTogQ0kKb246IHdvcmtmbG93X2Rpc3BhdGNoCmpvYnM6CiAgdGVzdDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgdGVzdH1dCg=="},{"operation":"create","path":".gitea/workflows/ops/ship.yml","content":"bmFtZTogQ0kKb246IHdvcmtmbG93X2Rpc3BhdGNoCmpvYnM6CiAgdGVzdDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgdGVzdH1dCg=="}],"branch":"main"}'
    headers:
      content-length:
      - '667'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"63a642c827161b702c1ca688168ef84cf6b1601d","last_commit_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","last_committer_date":"2027-01-05T10:20:38Z","last_author_date":"2027-01-05T10:20:38Z","type":"file","size":97,"encoding":"base64","content":"bmFtZTogQ0kKb246IHdvcmtmbG93X2Rpc3BhdGNoCmpvYnM6CiAgdGVzdDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgdGVzdH1dCg==","target":null,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d","download_url":"http://127.0.0.1:44249/alice/te1333ea-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d","html":"http://127.0.0.1:44249/alice/te1333ea-1/src/branch/main/.gitea/workflows/ci.yml"}},{"name":"ci.yml","path":".gitea/workflows/ops/ci.yml","sha":"63a642c827161b702c1ca688168ef84cf6b1601d","last_commit_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","last_committer_date":"2027-01-05T10:20:38Z","last_author_date":"2027-01-05T10:20:38Z","type":"file","size":97,"encoding":"base64","content":"bmFtZTogQ0kKb246IHdvcmtmbG93X2Rpc3BhdGNoCmpvYnM6CiAgdGVzdDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgdGVzdH1dCg==","target":null,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/contents/.gitea/workflows/ops/ci.yml?ref=main","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/src/branch/main/.gitea/workflows/ops/ci.yml","git_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d","download_url":"http://127.0.0.1:44249/alice/te1333ea-1/raw/branch/main/.gitea/workflows/ops/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/contents/.gitea/workflows/ops/ci.yml?ref=main","git":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d","html":"http://127.0.0.1:44249/alice/te1333ea-1/src/branch/main/.gitea/workflows/ops/ci.yml"}},{"name":"ship.yml","path":".gitea/workflows/ops/ship.yml","sha":"63a642c827161b702c1ca688168ef84cf6b1601d","last_commit_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","last_committer_date":"2027-01-05T10:20:38Z","last_author_date":"2027-01-05T10:20:38Z","type":"file","size":97,"encoding":"base64","content":"bmFtZTogQ0kKb246IHdvcmtmbG93X2Rpc3BhdGNoCmpvYnM6CiAgdGVzdDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgdGVzdH1dCg==","target":null,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/contents/.gitea/workflows/ops/ship.yml?ref=main","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/src/branch/main/.gitea/workflows/ops/ship.yml","git_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d","download_url":"http://127.0.0.1:44249/alice/te1333ea-1/raw/branch/main/.gitea/workflows/ops/ship.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/contents/.gitea/workflows/ops/ship.yml?ref=main","git":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d","html":"http://127.0.0.1:44249/alice/te1333ea-1/src/branch/main/.gitea/workflows/ops/ship.yml"}}],"commit":{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/7a98d0b1783956494f5660551d2f3e3bde1da4df","sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/commit/7a98d0b1783956494f5660551d2f3e3bde1da4df","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:20:38Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:20:38Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/b783a12077aacaa3ec1d150a1873d371c2ae41d4","sha":"b783a12077aacaa3ec1d150a1873d371c2ae41d4","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44249/api/v1/version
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:39Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/7a98d0b1783956494f5660551d2f3e3bde1da4df","sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","created":"2027-01-05T10:20:38Z","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/commit/7a98d0b1783956494f5660551d2f3e3bde1da4df","commit":{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/7a98d0b1783956494f5660551d2f3e3bde1da4df","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:20:38Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:20:38Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df","sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","created":"2027-01-05T10:20:38Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2011'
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [7a98d0b1783956494f5660551d2f3e3bde1da4df:.github/workflows]","url":"http://127.0.0.1:44249/api/swagger"}

        '
    headers:
      content-length:
      - '132'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"fcd9bb2bc134a857705d4be7832c9e7bfae947f5","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/fcd9bb2bc134a857705d4be7832c9e7bfae947f5","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops","mode":"040000","type":"tree","size":0,"sha":"1b1030b88681d2e72f660bab510493a8b883f40f","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/1b1030b88681d2e72f660bab510493a8b883f40f"}],"truncated":false,"page":1,"total_count":2}

        '
    headers:
      content-length:
      - '649'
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.gitea%2Fworkflows?recursive=true&page=1&per_page=1000
  response:
    body:
      string: '{"sha":"fcd9bb2bc134a857705d4be7832c9e7bfae947f5","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/fcd9bb2bc134a857705d4be7832c9e7bfae947f5","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops","mode":"040000","type":"tree","size":0,"sha":"1b1030b88681d2e72f660bab510493a8b883f40f","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/1b1030b88681d2e72f660bab510493a8b883f40f"},{"path":"ops/ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops/ship.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"}],"truncated":false,"page":1,"total_count":4}

        '
    headers:
      content-length:
      - '1097'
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
    headers: {}
    method: GET
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/raw/.gitea/workflows/ops/ci.yml?ref=7a98d0b1783956494f5660551d2f3e3bde1da4df
  response:
    body:
      string: "name: CI\non: workflow_dispatch\njobs:\n  test:\n    runs-on: scripted\n
        \   steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '97'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"63a642c827161b702c1ca688168ef84cf6b1601d"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"ref":"refs/heads/main"}'
    headers:
      content-length:
      - '25'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/workflows/ops%2Fci.yml/dispatches?return_run_details=true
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs?page=1&limit=10
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/1","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/1","display_title":"Initial
        commit","path":"ops/ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":1,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:39Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs?page=1&limit=23
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/1","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/1","display_title":"Initial
        commit","path":"ops/ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":1,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:39Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/1","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/1","display_title":"Initial
        commit","path":"ops/ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":1,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:39Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:39Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/7a98d0b1783956494f5660551d2f3e3bde1da4df","sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","created":"2027-01-05T10:20:38Z","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/commit/7a98d0b1783956494f5660551d2f3e3bde1da4df","commit":{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/7a98d0b1783956494f5660551d2f3e3bde1da4df","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:20:38Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:20:38Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df","sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","created":"2027-01-05T10:20:38Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2011'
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [7a98d0b1783956494f5660551d2f3e3bde1da4df:.github/workflows]","url":"http://127.0.0.1:44249/api/swagger"}

        '
    headers:
      content-length:
      - '132'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"fcd9bb2bc134a857705d4be7832c9e7bfae947f5","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/fcd9bb2bc134a857705d4be7832c9e7bfae947f5","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops","mode":"040000","type":"tree","size":0,"sha":"1b1030b88681d2e72f660bab510493a8b883f40f","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/1b1030b88681d2e72f660bab510493a8b883f40f"}],"truncated":false,"page":1,"total_count":2}

        '
    headers:
      content-length:
      - '649'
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.gitea%2Fworkflows?recursive=true&page=1&per_page=1000
  response:
    body:
      string: '{"sha":"fcd9bb2bc134a857705d4be7832c9e7bfae947f5","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/fcd9bb2bc134a857705d4be7832c9e7bfae947f5","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops","mode":"040000","type":"tree","size":0,"sha":"1b1030b88681d2e72f660bab510493a8b883f40f","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/1b1030b88681d2e72f660bab510493a8b883f40f"},{"path":"ops/ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops/ship.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"}],"truncated":false,"page":1,"total_count":4}

        '
    headers:
      content-length:
      - '1097'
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
    headers: {}
    method: GET
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/raw/.gitea/workflows/ci.yml?ref=7a98d0b1783956494f5660551d2f3e3bde1da4df
  response:
    body:
      string: "name: CI\non: workflow_dispatch\njobs:\n  test:\n    runs-on: scripted\n
        \   steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '97'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"63a642c827161b702c1ca688168ef84cf6b1601d"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"ref":"refs/heads/main"}'
    headers:
      content-length:
      - '25'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/workflows/ci.yml/dispatches?return_run_details=true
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs?page=1&limit=10
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/2","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/2","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":2,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/1","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/1","display_title":"Initial
        commit","path":"ops/ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":1,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":2}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs?page=1&limit=23
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/2","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/2","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":2,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/1","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/1","display_title":"Initial
        commit","path":"ops/ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":1,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":2}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/2","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/2","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":2,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/1","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/1","display_title":"Initial
        commit","path":"ops/ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":1,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":2}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/7a98d0b1783956494f5660551d2f3e3bde1da4df","sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","created":"2027-01-05T10:20:38Z","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/commit/7a98d0b1783956494f5660551d2f3e3bde1da4df","commit":{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/7a98d0b1783956494f5660551d2f3e3bde1da4df","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:20:38Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:20:38Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df","sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","created":"2027-01-05T10:20:38Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2011'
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [7a98d0b1783956494f5660551d2f3e3bde1da4df:.github/workflows]","url":"http://127.0.0.1:44249/api/swagger"}

        '
    headers:
      content-length:
      - '132'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"fcd9bb2bc134a857705d4be7832c9e7bfae947f5","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/fcd9bb2bc134a857705d4be7832c9e7bfae947f5","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops","mode":"040000","type":"tree","size":0,"sha":"1b1030b88681d2e72f660bab510493a8b883f40f","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/1b1030b88681d2e72f660bab510493a8b883f40f"}],"truncated":false,"page":1,"total_count":2}

        '
    headers:
      content-length:
      - '649'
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.gitea%2Fworkflows?recursive=true&page=1&per_page=1000
  response:
    body:
      string: '{"sha":"fcd9bb2bc134a857705d4be7832c9e7bfae947f5","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/fcd9bb2bc134a857705d4be7832c9e7bfae947f5","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops","mode":"040000","type":"tree","size":0,"sha":"1b1030b88681d2e72f660bab510493a8b883f40f","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/1b1030b88681d2e72f660bab510493a8b883f40f"},{"path":"ops/ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops/ship.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"}],"truncated":false,"page":1,"total_count":4}

        '
    headers:
      content-length:
      - '1097'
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
    headers: {}
    method: GET
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/raw/.gitea/workflows/ops/ship.yml?ref=7a98d0b1783956494f5660551d2f3e3bde1da4df
  response:
    body:
      string: "name: CI\non: workflow_dispatch\njobs:\n  test:\n    runs-on: scripted\n
        \   steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename="ship.yml"; filename*=UTF-8''ship.yml
      content-length:
      - '97'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"63a642c827161b702c1ca688168ef84cf6b1601d"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"ref":"refs/heads/main"}'
    headers:
      content-length:
      - '25'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/workflows/ops%2Fship.yml/dispatches?return_run_details=true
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs?page=1&limit=10
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/3","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/3","display_title":"Initial
        commit","path":"ops/ship.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":3,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":2,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/2","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/2","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":2,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/1","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/1","display_title":"Initial
        commit","path":"ops/ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":1,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":3}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs?page=1&limit=23
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/3","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/3","display_title":"Initial
        commit","path":"ops/ship.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":3,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":2,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/2","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/2","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":2,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/1","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/1","display_title":"Initial
        commit","path":"ops/ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":1,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":3}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/3","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/3","display_title":"Initial
        commit","path":"ops/ship.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":3,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":2,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/2","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/2","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":2,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/actions/runs/1","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/actions/runs/1","display_title":"Initial
        commit","path":"ops/ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":1,"head_sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":3}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1333ea-1","full_name":"alice/te1333ea-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/languages","html_url":"http://127.0.0.1:44249/alice/te1333ea-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1","link":"","ssh_url":"root@localhost:alice/te1333ea-1.git","clone_url":"http://127.0.0.1:44249/alice/te1333ea-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/7a98d0b1783956494f5660551d2f3e3bde1da4df","sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","created":"2027-01-05T10:20:38Z","html_url":"http://127.0.0.1:44249/alice/te1333ea-1/commit/7a98d0b1783956494f5660551d2f3e3bde1da4df","commit":{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/commits/7a98d0b1783956494f5660551d2f3e3bde1da4df","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:20:38Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:20:38Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df","sha":"7a98d0b1783956494f5660551d2f3e3bde1da4df","created":"2027-01-05T10:20:38Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2011'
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [7a98d0b1783956494f5660551d2f3e3bde1da4df:.github/workflows]","url":"http://127.0.0.1:44249/api/swagger"}

        '
    headers:
      content-length:
      - '132'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"fcd9bb2bc134a857705d4be7832c9e7bfae947f5","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/fcd9bb2bc134a857705d4be7832c9e7bfae947f5","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops","mode":"040000","type":"tree","size":0,"sha":"1b1030b88681d2e72f660bab510493a8b883f40f","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/1b1030b88681d2e72f660bab510493a8b883f40f"}],"truncated":false,"page":1,"total_count":2}

        '
    headers:
      content-length:
      - '649'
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/7a98d0b1783956494f5660551d2f3e3bde1da4df%3A.gitea%2Fworkflows?recursive=true&page=1&per_page=1000
  response:
    body:
      string: '{"sha":"fcd9bb2bc134a857705d4be7832c9e7bfae947f5","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/fcd9bb2bc134a857705d4be7832c9e7bfae947f5","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops","mode":"040000","type":"tree","size":0,"sha":"1b1030b88681d2e72f660bab510493a8b883f40f","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/trees/1b1030b88681d2e72f660bab510493a8b883f40f"},{"path":"ops/ci.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"},{"path":"ops/ship.yml","mode":"100644","type":"blob","size":97,"sha":"63a642c827161b702c1ca688168ef84cf6b1601d","url":"http://127.0.0.1:44249/api/v1/repos/alice/te1333ea-1/git/blobs/63a642c827161b702c1ca688168ef84cf6b1601d"}],"truncated":false,"page":1,"total_count":4}

        '
    headers:
      content-length:
      - '1097'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
