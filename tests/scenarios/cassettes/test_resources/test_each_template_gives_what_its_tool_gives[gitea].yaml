interactions:
- request:
    body: '{"name":"t90ff35b-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/user/repos
  response:
    body:
      string: '{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t90ff35b-1","full_name":"alice/t90ff35b-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/languages","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1","link":"","ssh_url":"root@localhost:alice/t90ff35b-1.git","clone_url":"http://127.0.0.1:41921/alice/t90ff35b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:51Z","updated_at":"2027-01-04T18:25:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"README.md","content":"SGVsbG8K"}],"branch":"main"}'
    headers:
      content-length:
      - '117'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/contents
  response:
    body:
      string: '{"files":[{"name":"README.md","path":"README.md","sha":"e965047ad7c57865823c7d992b1d046ea66edf78","last_commit_sha":"80e5df859eca57f69dacc44ad003d48b10041859","last_committer_date":"2027-01-04T18:25:51Z","last_author_date":"2027-01-04T18:25:51Z","type":"file","size":6,"encoding":"base64","content":"SGVsbG8K","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/contents/README.md?ref=main","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/src/branch/main/README.md","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/blobs/e965047ad7c57865823c7d992b1d046ea66edf78","download_url":"http://127.0.0.1:41921/alice/t90ff35b-1/raw/branch/main/README.md","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/contents/README.md?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/blobs/e965047ad7c57865823c7d992b1d046ea66edf78","html":"http://127.0.0.1:41921/alice/t90ff35b-1/src/branch/main/README.md"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/commits/80e5df859eca57f69dacc44ad003d48b10041859","sha":"80e5df859eca57f69dacc44ad003d48b10041859","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/commit/80e5df859eca57f69dacc44ad003d48b10041859","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:51Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:51Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/trees/dc0a29da1d9b3f68dcd56af0e34f8df4fbf8b24f","sha":"dc0a29da1d9b3f68dcd56af0e34f8df4fbf8b24f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1862'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"docs/50% off?.md","content":"b25lCnR3bwo="}],"branch":"main","new_branch":"v1+fix"}'
    headers:
      content-length:
      - '142'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/contents
  response:
    body:
      string: '{"files":[{"name":"50% off?.md","path":"docs/50% off?.md","sha":"814f4a422927b82f5f8a43f8fab6d3839e3983f2","last_commit_sha":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","last_committer_date":"2027-01-04T18:25:51Z","last_author_date":"2027-01-04T18:25:51Z","type":"file","size":8,"encoding":"base64","content":"b25lCnR3bwo=","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/contents/docs/50%25%20off%3F.md?ref=v1%2Bfix","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/src/branch/v1+fix/docs/50%25%20off%3F.md","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/blobs/814f4a422927b82f5f8a43f8fab6d3839e3983f2","download_url":"http://127.0.0.1:41921/alice/t90ff35b-1/raw/branch/v1+fix/docs/50%25%20off%3F.md","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/contents/docs/50%25%20off%3F.md?ref=v1%2Bfix","git":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/blobs/814f4a422927b82f5f8a43f8fab6d3839e3983f2","html":"http://127.0.0.1:41921/alice/t90ff35b-1/src/branch/v1+fix/docs/50%25%20off%3F.md"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/commits/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","sha":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/commit/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:51Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:51Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/commits/80e5df859eca57f69dacc44ad003d48b10041859","sha":"80e5df859eca57f69dacc44ad003d48b10041859","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/trees/5c830cff13a0768a1da1763e825b67bedee7f4cc","sha":"5c830cff13a0768a1da1763e825b67bedee7f4cc","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1
  response:
    body:
      string: '{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t90ff35b-1","full_name":"alice/t90ff35b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/languages","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1","link":"","ssh_url":"root@localhost:alice/t90ff35b-1.git","clone_url":"http://127.0.0.1:41921/alice/t90ff35b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:51Z","updated_at":"2027-01-04T18:25:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/wiki/page/First-steps
  response:
    body:
      string: '{"errors":["no such file or directory"],"message":"not found","url":"http://127.0.0.1:41921/api/swagger"}

        '
    headers:
      content-length:
      - '106'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:41921/alice/t90ff35b-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: '001e# service=git-upload-pack

        0000'
    headers:
      content-length:
      - '34'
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
    uri: http://127.0.0.1:41921/alice/t90ff35b-1.wiki.git/git-upload-pack
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"V2VsY29tZQ==","message":"Create First steps","title":"First
      steps"}'
    headers:
      content-length:
      - '86'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/wiki/new
  response:
    body:
      string: '{"title":"First steps","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/wiki/First-steps","sub_url":"First-steps","last_commit":{"sha":"0cb200b1bf1e24301e090f401629e6f7c635037a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:51Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:51Z"},"message":"Create
        First steps\n"},"content_base64":"V2VsY29tZQ==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '476'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1
  response:
    body:
      string: '{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t90ff35b-1","full_name":"alice/t90ff35b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/languages","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1","link":"","ssh_url":"root@localhost:alice/t90ff35b-1.git","clone_url":"http://127.0.0.1:41921/alice/t90ff35b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:51Z","updated_at":"2027-01-04T18:25:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"title":"A bug"}'
    headers:
      content-length:
      - '17'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/issues
  response:
    body:
      string: '{"id":18,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"A
        bug","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:25:52Z","updated_at":"2027-01-04T18:25:52Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":15,"name":"t90ff35b-1","owner":"alice","full_name":"alice/t90ff35b-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1148'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1
  response:
    body:
      string: '{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t90ff35b-1","full_name":"alice/t90ff35b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/languages","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1","link":"","ssh_url":"root@localhost:alice/t90ff35b-1.git","clone_url":"http://127.0.0.1:41921/alice/t90ff35b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:51Z","updated_at":"2027-01-04T18:25:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/branches/v1%2Bfix
  response:
    body:
      string: '{"name":"v1+fix","commit":{"id":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","message":"Change\n","url":"http://127.0.0.1:41921/alice/t90ff35b-1/commit/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:51Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '730'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"base":"main","head":"v1+fix","title":"A fix"}'
    headers:
      content-length:
      - '47'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/pulls
  response:
    body:
      string: '{"id":16,"url":"http://127.0.0.1:41921/alice/t90ff35b-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"A
        fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t90ff35b-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t90ff35b-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"80e5df859eca57f69dacc44ad003d48b10041859","repo_id":15,"repo":{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t90ff35b-1","full_name":"alice/t90ff35b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/languages","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1","link":"","ssh_url":"root@localhost:alice/t90ff35b-1.git","clone_url":"http://127.0.0.1:41921/alice/t90ff35b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:51Z","updated_at":"2027-01-04T18:25:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"v1+fix","ref":"v1+fix","sha":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","repo_id":15,"repo":{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t90ff35b-1","full_name":"alice/t90ff35b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/languages","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1","link":"","ssh_url":"root@localhost:alice/t90ff35b-1.git","clone_url":"http://127.0.0.1:41921/alice/t90ff35b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:51Z","updated_at":"2027-01-04T18:25:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"80e5df859eca57f69dacc44ad003d48b10041859","due_date":null,"created_at":"2027-01-04T18:25:52Z","updated_at":"2027-01-04T18:25:52Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/tags/v1%2Bfix
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: v1+fix","url":"http://127.0.0.1:41921/api/swagger"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/branches/v1%2Bfix
  response:
    body:
      string: '{"name":"v1+fix","commit":{"id":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","message":"Change\n","url":"http://127.0.0.1:41921/alice/t90ff35b-1/commit/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:51Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '730'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/raw/docs/50%25%20off%3F.md?ref=bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a
  response:
    body:
      string: 'one

        two

        '
    headers:
      content-disposition:
      - inline; filename="50% off?.md"; filename*=UTF-8''50%25%20off%3F.md
      content-length:
      - '8'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"814f4a422927b82f5f8a43f8fab6d3839e3983f2"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/tags/v1%2Bfix
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: v1+fix","url":"http://127.0.0.1:41921/api/swagger"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/branches/v1%2Bfix
  response:
    body:
      string: '{"name":"v1+fix","commit":{"id":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","message":"Change\n","url":"http://127.0.0.1:41921/alice/t90ff35b-1/commit/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:51Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '730'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/raw/docs/50%25%20off%3F.md?ref=bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a
  response:
    body:
      string: 'one

        two

        '
    headers:
      content-disposition:
      - inline; filename="50% off?.md"; filename*=UTF-8''50%25%20off%3F.md
      content-length:
      - '8'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"814f4a422927b82f5f8a43f8fab6d3839e3983f2"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/tags/v1%2Bfix
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: v1+fix","url":"http://127.0.0.1:41921/api/swagger"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/branches/v1%2Bfix
  response:
    body:
      string: '{"name":"v1+fix","commit":{"id":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","message":"Change\n","url":"http://127.0.0.1:41921/alice/t90ff35b-1/commit/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:51Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '730'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/raw/docs/50%25%20off%3F.md?ref=bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a
  response:
    body:
      string: 'one

        two

        '
    headers:
      content-disposition:
      - inline; filename="50% off?.md"; filename*=UTF-8''50%25%20off%3F.md
      content-length:
      - '8'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"814f4a422927b82f5f8a43f8fab6d3839e3983f2"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/wiki/page/First-steps
  response:
    body:
      string: '{"title":"First steps","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/wiki/First-steps","sub_url":"First-steps","last_commit":{"sha":"0cb200b1bf1e24301e090f401629e6f7c635037a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:51Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:51Z"},"message":"Create
        First steps\n"},"content_base64":"V2VsY29tZQ==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '476'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/issues/1
  response:
    body:
      string: '{"id":18,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/issues/1","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"A
        bug","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:25:52Z","updated_at":"2027-01-04T18:25:52Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":15,"name":"t90ff35b-1","owner":"alice","full_name":"alice/t90ff35b-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1148'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/issues/1/comments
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: 'null

        '
    headers:
      content-length:
      - '5'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/issues/1/blocks?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/pulls/2/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"docs/50% off?.md","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/src/commit/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a/docs/50%25%20off%3F.md","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/contents/docs/50%25%20off%3F.md?ref=bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","raw_url":"http://127.0.0.1:41921/alice/t90ff35b-1/raw/commit/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a/docs/50%25%20off%3F.md"}]

        '
    headers:
      content-length:
      - '493'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/pulls/2
  response:
    body:
      string: '{"id":16,"url":"http://127.0.0.1:41921/alice/t90ff35b-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"A
        fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/t90ff35b-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/t90ff35b-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"80e5df859eca57f69dacc44ad003d48b10041859","repo_id":15,"repo":{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t90ff35b-1","full_name":"alice/t90ff35b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/languages","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1","link":"","ssh_url":"root@localhost:alice/t90ff35b-1.git","clone_url":"http://127.0.0.1:41921/alice/t90ff35b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:51Z","updated_at":"2027-01-04T18:25:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"v1+fix","ref":"v1+fix","sha":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","repo_id":15,"repo":{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t90ff35b-1","full_name":"alice/t90ff35b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/languages","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1","link":"","ssh_url":"root@localhost:alice/t90ff35b-1.git","clone_url":"http://127.0.0.1:41921/alice/t90ff35b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:51Z","updated_at":"2027-01-04T18:25:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"80e5df859eca57f69dacc44ad003d48b10041859","due_date":null,"created_at":"2027-01-04T18:25:52Z","updated_at":"2027-01-04T18:25:52Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/issues/2/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":49,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/pulls/2#issuecomment-49","pull_request_url":"http://127.0.0.1:41921/alice/t90ff35b-1/pulls/2","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a\"]}","created_at":"2027-01-04T18:25:52Z","updated_at":"2027-01-04T18:25:52Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/issues/2/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"80e5df859eca57f69dacc44ad003d48b10041859","message":"Initial
        commit\n","url":"http://127.0.0.1:41921/alice/t90ff35b-1/commit/80e5df859eca57f69dacc44ad003d48b10041859","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:51Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/pulls/2/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/commits/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","sha":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","created":"2027-01-04T18:25:51Z","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1/commit/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/commits/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:51Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:51Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/trees/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","sha":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","created":"2027-01-04T18:25:51Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/git/commits/80e5df859eca57f69dacc44ad003d48b10041859","sha":"80e5df859eca57f69dacc44ad003d48b10041859","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/commits?sha=80e5df859eca57f69dacc44ad003d48b10041859&stat=false&verification=false&files=false&page=1&limit=1&not=bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/commits/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","total_count":0,"statuses":null,"repository":{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t90ff35b-1","full_name":"alice/t90ff35b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/languages","html_url":"http://127.0.0.1:41921/alice/t90ff35b-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1","link":"","ssh_url":"root@localhost:alice/t90ff35b-1.git","clone_url":"http://127.0.0.1:41921/alice/t90ff35b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:51Z","updated_at":"2027-01-04T18:25:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/commits/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a","url":"http://127.0.0.1:41921/api/v1/repos/alice/t90ff35b-1/commits/bfaf6053a449de6ef8dd3f3afdcfb4f70554f97a/status"}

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
version: 1
