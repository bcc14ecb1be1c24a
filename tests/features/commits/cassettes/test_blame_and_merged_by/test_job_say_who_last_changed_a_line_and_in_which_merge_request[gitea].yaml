interactions:
- request:
    body: '{"name":"t10a93b0-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/user/repos
  response:
    body:
      string: '{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkK"}],"branch":"main"}'
    headers:
      content-length:
      - '189'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5578ccbff170151f4f036f240512750700ef7bd2","last_commit_sha":"56aaec4713642b6aaed380e297708ce99d8ac649","last_committer_date":"2027-01-04T18:42:04Z","last_author_date":"2027-01-04T18:42:04Z","type":"file","size":63,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkK","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/blobs/5578ccbff170151f4f036f240512750700ef7bd2","download_url":"http://127.0.0.1:35723/alice/t10a93b0-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=main","git":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/blobs/5578ccbff170151f4f036f240512750700ef7bd2","html":"http://127.0.0.1:35723/alice/t10a93b0-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/56aaec4713642b6aaed380e297708ce99d8ac649","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:04Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/ae97dd2a0c7d4702ace5baa02cc190f0c9a07488","sha":"ae97dd2a0c7d4702ace5baa02cc190f0c9a07488","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1911'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '95'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"56aaec4713642b6aaed380e297708ce99d8ac649","message":"Initial
        commit\n","url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/56aaec4713642b6aaed380e297708ce99d8ac649","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:42:04Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits?sha=main&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"2027-01-04T18:42:04Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/56aaec4713642b6aaed380e297708ce99d8ac649","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:04Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"2027-01-04T18:42:04Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":{"total":9,"additions":9,"deletions":0}}]

        '
    headers:
      content-length:
      - '2048'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '81'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/56aaec4713642b6aaed380e297708ce99d8ac649/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '005056aaec4713642b6aaed380e297708ce99d8ac649 HEAD symref-target:refs/heads/main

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
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"bGluZSAxCnR3bwpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkK"}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '200'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","last_commit_sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","last_committer_date":"2027-01-04T18:42:05Z","last_author_date":"2027-01-04T18:42:05Z","type":"file","size":60,"encoding":"base64","content":"bGluZSAxCnR3bwpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkK","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=feature","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/src/branch/feature/a.txt","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/blobs/8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","download_url":"http://127.0.0.1:35723/alice/t10a93b0-1/raw/branch/feature/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=feature","git":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/blobs/8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","html":"http://127.0.0.1:35723/alice/t10a93b0-1/src/branch/feature/a.txt"}}],"commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:05Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:05Z"},"parents":[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/ed0a066b1c8b6e52bc73240ea3ff214d548db89f","sha":"ed0a066b1c8b6e52bc73240ea3ff214d548db89f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"56aaec4713642b6aaed380e297708ce99d8ac649","due_date":null,"created_at":"2027-01-04T18:42:06Z","updated_at":"2027-01-04T18:42:07Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"bug","color":"#ff0000"}'
    headers:
      content-length:
      - '32'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/labels
  response:
    body:
      string: '{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/labels/1"}

        '
    headers:
      content-length:
      - '164'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"labels":["bug"]}'
    headers:
      content-length:
      - '18'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/issues/1/labels
  response:
    body:
      string: '[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/labels/1"}]

        '
    headers:
      content-length:
      - '166'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"Do":"merge"}'
    headers:
      content-length:
      - '14'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/pulls/1/merge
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
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"bGluZSAxCnR3bwpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmVpZ2h0CmxpbmUgOQo="}],"branch":"main","new_branch":"other"}'
    headers:
      content-length:
      - '198'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"c043d07ca6f78c6294acb6eb6c0110bc307181a7","last_commit_sha":"6e09e62e2903b5daa4dbce7683cb0ab9b4ccb507","last_committer_date":"2027-01-04T18:42:08Z","last_author_date":"2027-01-04T18:42:08Z","type":"file","size":59,"encoding":"base64","content":"bGluZSAxCnR3bwpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmVpZ2h0CmxpbmUgOQo=","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=other","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/src/branch/other/a.txt","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/blobs/c043d07ca6f78c6294acb6eb6c0110bc307181a7","download_url":"http://127.0.0.1:35723/alice/t10a93b0-1/raw/branch/other/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=other","git":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/blobs/c043d07ca6f78c6294acb6eb6c0110bc307181a7","html":"http://127.0.0.1:35723/alice/t10a93b0-1/src/branch/other/a.txt"}}],"commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/6e09e62e2903b5daa4dbce7683cb0ab9b4ccb507","sha":"6e09e62e2903b5daa4dbce7683cb0ab9b4ccb507","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/6e09e62e2903b5daa4dbce7683cb0ab9b4ccb507","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:08Z"},"parents":[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/8dd08f73376cb0d5df342245117d8da3af7553ef","sha":"8dd08f73376cb0d5df342245117d8da3af7553ef","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/af0787fbd62f4258b71b4e6a0ba377c3d3d9440b","sha":"af0787fbd62f4258b71b4e6a0ba377c3d3d9440b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"other","base":"main","title":"Spell eight","body":""}'
    headers:
      content-length:
      - '62'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/pulls
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8dd08f73376cb0d5df342245117d8da3af7553ef","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"6e09e62e2903b5daa4dbce7683cb0ab9b4ccb507","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8dd08f73376cb0d5df342245117d8da3af7553ef","due_date":null,"created_at":"2027-01-04T18:42:10Z","updated_at":"2027-01-04T18:42:11Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"Do":"squash"}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/pulls/2/merge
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
    body: '{"message":"Direct","files":[{"operation":"create","path":"b.txt","content":"Yg=="}],"branch":"main"}'
    headers:
      content-length:
      - '101'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"ed79f54528796dba6034fb9bc05ac911362fd169","last_committer_date":"2027-01-04T18:42:14Z","last_author_date":"2027-01-04T18:42:14Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents/b.txt?ref=main","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/src/branch/main/b.txt","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:35723/alice/t10a93b0-1/raw/branch/main/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/contents/b.txt?ref=main","git":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:35723/alice/t10a93b0-1/src/branch/main/b.txt"}}],"commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/ed79f54528796dba6034fb9bc05ac911362fd169","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/ed79f54528796dba6034fb9bc05ac911362fd169","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:14Z"},"parents":[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","sha":"aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","created":"0001-01-01T00:00:00Z"}],"message":"Direct\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/e26f95bc66e3bdddd20f8eade9458ea5f61446cf","sha":"e26f95bc66e3bdddd20f8eade9458ea5f61446cf","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2019'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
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
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050ed79f54528796dba6034fb9bc05ac911362fd169 HEAD symref-target:refs/heads/main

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

      0032want ed79f54528796dba6034fb9bc05ac911362fd169

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '136'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAzOTUBUEFDSwAAAAIAAAAJnQ14nJ2LWwrCMBBF/7OK/AuS5uUMSFHQhcxM
        J1hobQkRXL4Rd+D5uZwDt1VVqz4XTCw5a+Cp410BpUkxpr6p5CHGLMXsVPXZLJGT7BkZFRgggp/E
        OS6xpCCFCQMrhAyGXu2xVXtdZlF7f9O6L2rP9NWL/vQo2zra4YToAIYQ7cF1TK/r3Jr+dTa3uao0
        8wG+m0Omlw54nJ2LQQrCMBAA73nFghdFkCSbdFMQ0YMv8AWb7kYLrS0lgs+34g+c2wxMXVSBi6VE
        JUvjS/AxZXI5aMM2MxJ1KChtCDabmRd9VkgiNhVCpKbLVqIUDN6H6BxJEkYuFCNqMfyqj2mBy9B3
        Ctc3j/OgcOSvnvWnh24aT+CobW1KDj3s7YpZ69jXqn/N5jbrMID290eF7cbvzAdpT0TWnhN4nJ2L
        SUoEQRRE93WKDy5aEZqcBxBRxKWH+JkZ2V1Qk2kWeHyrETyAsYr3iOgNIBTBwrkkc0gOVqXstTIC
        rGtV0hRrQkkh1mHjhqWTdczIxkvtjEo3KDoIqOi9CBkxlsDZmfi3z4G1h5K2iKqtVYaDq8mCRTIW
        R3FZAGngvV/XRq/TmEHv3zxvE+iJb/iCXzzndX4m6WMUIUjl6VEcGQ47j73jX+fhA+0C2vZpoobP
        HV+dTm9XXi440f2dfKDa1pkquO8NNC59pZnHZfgBdk5hOO8BgFN4nNvHdJdxQtzEPiNG04kHbQRM
        FbQNgICLyzkjMS89lQsAp1IJVpULeJydjEEKAjEMRfc9RfaCpKWSBkSchQuPEdOIhdaRIYLHd2Ru
        4Nu9B//7YgZiTLUmQaWaCZOoHW4imFQj4x2VBSmXEuTtj3mBqTc1uHxkvLrBUX56tk33Oo8TRGLG
        UmLKsMOVsNbR3O2vcbg+mzfpsL2ELxNbN/miBHicMzQwMDMxUUjUK6koYTjgfKFm2feepClrtr3O
        YRTYY1DYuNwQoiAJrCD5xu0rPMoheiVskcvFungeC/ct9wAATJUZb6ECeJwzNDAwMzFRSNQrqShh
        OOB8oWbZ956kKWu2vc5hFNhjUNi4HADOtA38oQJ4nDM0MDAzMVFI1CupKGHoV+sNWbD0aV2dm5dW
        D3NXiebyeXsAtWMMbKECeJwzNDAwMzFRSNQrqShhCK04s/9jgai8P3O+CqtQKTvD++pLAKn5CuDt
        B0WfO0EUHcnVHHcGBec/nIlmMDAwNgF7MDAwMA==
    headers:
      content-length:
      - '940'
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

      0032want c043d07ca6f78c6294acb6eb6c0110bc307181a7

      0009done

      0000'
    headers:
      content-length:
      - '115'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNTEBUEFDSwAAAAIAAAABuwN4nMvJzEtVMOQqKc/nygExjSGUCYQyhVBm
        EMqcKzUzPaMEwrHkAgAd8xGxye4bcOMef2TQSYSJQeb+BlR/CDAwMDYB9zAwMDA=
    headers:
      content-length:
      - '104'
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

      0032want 5578ccbff170151f4f036f240512750700ef7bd2

      0032want 8f268d54a0a5e57e7e464a2a8c038a7429a79ebc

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
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNzUBUEFDSwAAAAIAAAACvwN4nMvJzEtVMOTKAVFGEMoYQplAKFMIZQah
        zCGUBYSy5AIAV1USQLwDeJzLycxLVTDkKinP58oBMY0hlAmEMoVQZhDKHEJZQChLLgAs1BGg4CMa
        kFEJtfRYBR6XUVFFsztAjjAwMDYBsTAwMDA=
    headers:
      content-length:
      - '140'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/56aaec4713642b6aaed380e297708ce99d8ac649/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/aa0c62b9b9e8b88482dc00bf4f53cfba93be8368/pull
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:13Z","merge_commit_sha":"aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"6e09e62e2903b5daa4dbce7683cb0ab9b4ccb507","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8dd08f73376cb0d5df342245117d8da3af7553ef","due_date":null,"created_at":"2027-01-04T18:42:10Z","updated_at":"2027-01-04T18:42:15Z","closed_at":"2027-01-04T18:42:13Z","pin_order":0}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/8dd08f73376cb0d5df342245117d8da3af7553ef/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:08Z","merge_commit_sha":"8dd08f73376cb0d5df342245117d8da3af7553ef","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"56aaec4713642b6aaed380e297708ce99d8ac649","due_date":null,"created_at":"2027-01-04T18:42:06Z","updated_at":"2027-01-04T18:42:09Z","closed_at":"2027-01-04T18:42:08Z","pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050ed79f54528796dba6034fb9bc05ac911362fd169 HEAD symref-target:refs/heads/main

        003ded79f54528796dba6034fb9bc05ac911362fd169 refs/heads/main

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/8dd08f73376cb0d5df342245117d8da3af7553ef/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:08Z","merge_commit_sha":"8dd08f73376cb0d5df342245117d8da3af7553ef","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"56aaec4713642b6aaed380e297708ce99d8ac649","due_date":null,"created_at":"2027-01-04T18:42:06Z","updated_at":"2027-01-04T18:42:09Z","closed_at":"2027-01-04T18:42:08Z","pin_order":0}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits?sha=5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","created":"2027-01-04T18:42:05Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:05Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:05Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","created":"2027-01-04T18:42:05Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb&stat=true&verification=false>;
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
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050ed79f54528796dba6034fb9bc05ac911362fd169 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/8dd08f73376cb0d5df342245117d8da3af7553ef/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:08Z","merge_commit_sha":"8dd08f73376cb0d5df342245117d8da3af7553ef","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"56aaec4713642b6aaed380e297708ce99d8ac649","due_date":null,"created_at":"2027-01-04T18:42:06Z","updated_at":"2027-01-04T18:42:09Z","closed_at":"2027-01-04T18:42:08Z","pin_order":0}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits?sha=aa0c62b9b9&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","sha":"aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","created":"2027-01-04T18:42:12Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:12Z"},"message":"Spell
        eight (#2)\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","sha":"aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","created":"2027-01-04T18:42:12Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/8dd08f73376cb0d5df342245117d8da3af7553ef","sha":"8dd08f73376cb0d5df342245117d8da3af7553ef","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=aa0c62b9b9&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=4&sha=aa0c62b9b9&stat=true&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '4'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/aa0c62b9b9e8b88482dc00bf4f53cfba93be8368/pull
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:13Z","merge_commit_sha":"aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"6e09e62e2903b5daa4dbce7683cb0ab9b4ccb507","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8dd08f73376cb0d5df342245117d8da3af7553ef","due_date":null,"created_at":"2027-01-04T18:42:10Z","updated_at":"2027-01-04T18:42:15Z","closed_at":"2027-01-04T18:42:13Z","pin_order":0}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/ed79f54528796dba6034fb9bc05ac911362fd169/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits?sha=ed79f54528796dba6034fb9bc05ac911362fd169&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/ed79f54528796dba6034fb9bc05ac911362fd169","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","created":"2027-01-04T18:42:14Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/ed79f54528796dba6034fb9bc05ac911362fd169","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/ed79f54528796dba6034fb9bc05ac911362fd169","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:14Z"},"message":"Direct\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/ed79f54528796dba6034fb9bc05ac911362fd169","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","created":"2027-01-04T18:42:14Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","sha":"aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=ed79f54528796dba6034fb9bc05ac911362fd169&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=5&sha=ed79f54528796dba6034fb9bc05ac911362fd169&stat=true&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '5'
      x-total-count:
      - '5'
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
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050ed79f54528796dba6034fb9bc05ac911362fd169 HEAD symref-target:refs/heads/main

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

      0043ref-prefix refs/heads/56aaec4713642b6aaed380e297708ce99d8ac649

      0042ref-prefix refs/tags/56aaec4713642b6aaed380e297708ce99d8ac649

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050ed79f54528796dba6034fb9bc05ac911362fd169 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"2027-01-04T18:42:04Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/56aaec4713642b6aaed380e297708ce99d8ac649","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:04Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"2027-01-04T18:42:04Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/ed79f54528796dba6034fb9bc05ac911362fd169/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 63d8dbd40c23542e740659a7168a0ce3138ea748

      0009done

      0000'
    headers:
      content-length:
      - '115'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwMmUBUEFDSwAAAAIAAAABMXicSwIAAGMAY4CrRX8afhUPW3EkcjicLbOz
        L/AwMDA2AaEwMDAw
    headers:
      content-length:
      - '69'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/aa0c62b9b9e8b88482dc00bf4f53cfba93be8368/pull
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:13Z","merge_commit_sha":"aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"6e09e62e2903b5daa4dbce7683cb0ab9b4ccb507","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8dd08f73376cb0d5df342245117d8da3af7553ef","due_date":null,"created_at":"2027-01-04T18:42:10Z","updated_at":"2027-01-04T18:42:15Z","closed_at":"2027-01-04T18:42:13Z","pin_order":0}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/8dd08f73376cb0d5df342245117d8da3af7553ef/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:08Z","merge_commit_sha":"8dd08f73376cb0d5df342245117d8da3af7553ef","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"56aaec4713642b6aaed380e297708ce99d8ac649","due_date":null,"created_at":"2027-01-04T18:42:06Z","updated_at":"2027-01-04T18:42:09Z","closed_at":"2027-01-04T18:42:08Z","pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0043ref-prefix refs/heads/56aaec4713642b6aaed380e297708ce99d8ac649

      0042ref-prefix refs/tags/56aaec4713642b6aaed380e297708ce99d8ac649

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"2027-01-04T18:42:04Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/56aaec4713642b6aaed380e297708ce99d8ac649","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:04Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"2027-01-04T18:42:04Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 56aaec4713642b6aaed380e297708ce99d8ac649

      0032want b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378

      0032have ed79f54528796dba6034fb9bc05ac911362fd169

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
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA0YmEBUEFDSwAAAAIAAAAImg14nJ2LQQrCMBAA73lF7oJks9mkCyJ68Ogj
        NskWC60tIYLPt+IPnNsMTG+qNkjUIKWOiiyloM9VIRIrZ6lhdI41cY1sNmn67JYAx4QOqEIOWGJw
        gEQgEKJP3lMcsFLSbOTVH2uz13kqam9vWbZZ7Um+etGfHsu6nC0kZjcMgMke3I7Z6zL1rn/N5r42
        /QDQ/kDbmg14nJ2LQQrCMBAA73lF7oLsJk12AyJ68OgjknQXC60tIYLPt+IPnNsMTG8idiQawBd2
        YawlMCUFUa2qkStCJA2AQ4rBbLnJs9tYPLNgjlqKE6xBIwafdMwewKsypALknMmv/libvc5TFXt7
        52WbxZ7yVy/y02Ndl7NFSgmY0ZM9wI7Z6zL1Ln/N5r42+QDMo0Ehmg14nJ2LTQrCMBQG9zlF9oK8
        5L38gYguXHqINP2ChdaWEMHjW/EGzm4GpjdAW7HMo6nRWF8SZSYvY6nMJsaaYAKMuMBJbbnh2TVZ
        b12FDxRcpsQRGMZCJF4GciQODj6yqPzqj7Xp6zwV6Ns7L9sMfcpfveCnx7IuZ21CShSj4aAPtKP2
        uky9469Z3deGD7OIP5CaDXicnYtNCsIwFAb3OUX2grwkr0keiOjCpYfIzxcstLaUCB7fijdwdjMw
        fQO0BZVakjCa8SVnOCNiGKH5MCTL2cU6EFu1pg3PromTtS5wjpnZo0afUTOoEeVoSMRyY0hR6dUf
        y6av01igb+80rxP0KX31gp8eyzKftQkiFKNxQR9oR+11HnvHX7O6Lxs+/4JBapoNeJydi0sKwjAQ
        QPc5RfaCzDTfARFduPQQk2SChdaUEMHjW/EGvt178EYX0dUKCbspY3ARXWCyjqMtQMjJVKhlKhmQ
        1MZdnkN7Quu9T5nRVLTVWYgAycRJqlBBhyl4EFD8Go/W9XWZs+jbm9dtEX3ir17kp8fc1rPGQAQx
        ogn6ADtqr+s8hvw1q3vr8gF7YECnmg14nJ2LwQoCIRBA736F9yB0dUYHIurQsY9QZ6SF3VzEoM9v
        oz/o3d6DN7qIxprq5JDYCUBgYygjZHDJQ6whR0ASroHUlro8h86MaLwNEcEDVRewuGyMLYCFJwKY
        2NsMrNJrPFrX12Uuom/vtG6L6FP66kV+eixtPWsbiEyM1gV9MDtqr+s8hvw1q3vr8gFao0Bzmg14
        nJ2LwQoCIRBA737F3IPQ0dURIurQsY8YdaSF3VzEoM9voz/o3d6DN7oITK6ytVXQayyhapeqm1CY
        qXhKZtI+5ZCdURt3eQ6wwjZXWyhqhzmnYhIWTM4E9OIiWibSHFDxazxah+syZ4Hbm9dtETjxVy/y
        02Nu6xlMiFETGRvgoHfUXtd5DPlrVvfW5QP0WkFVmg14nJ2LSwoCMRAF9zlF7wVJ0vk1iOjCpYfI
        pxsHZpwhRPD4jngDa1f1eKMzg2BCK4RB0HjrirZOnG+usEXSNXrZl9SS2nLn5wBukcQ7b1Ok0EoO
        Gp0UKlX7XMkYDFaaCaTyazzWDtd5qgy3d162meGUv3rhnx7rupzBRCKdksEIB72j9rpMY/BfZ3Vf
        O38AX1pAnK+VcKSKoc9mhVcfplHSxMVsIhkwMDA2AQAwMDAw
    headers:
      content-length:
      - '1233'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/pulls?state=closed&sort=recentupdate&page=1&limit=50
  response:
    body:
      string: '[{"id":3,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:13Z","merge_commit_sha":"aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"6e09e62e2903b5daa4dbce7683cb0ab9b4ccb507","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8dd08f73376cb0d5df342245117d8da3af7553ef","due_date":null,"created_at":"2027-01-04T18:42:10Z","updated_at":"2027-01-04T18:42:15Z","closed_at":"2027-01-04T18:42:13Z","pin_order":0},{"id":2,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:08Z","merge_commit_sha":"8dd08f73376cb0d5df342245117d8da3af7553ef","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"56aaec4713642b6aaed380e297708ce99d8ac649","due_date":null,"created_at":"2027-01-04T18:42:06Z","updated_at":"2027-01-04T18:42:09Z","closed_at":"2027-01-04T18:42:08Z","pin_order":0}]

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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '149'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBiNjdhYzYxYTVmNWI1ZTBlMmI1Y2Q4MWEzMDMy
        ZWY0YTEzODc5Mzc4MDAwMTAwMGRwYWNrZmlsZQowMGZlAVBBQ0sAAAACAAAAApoNeJydi0EKwjAQ
        AO95Re6CZLPZpAsievDoIzbJFgutLSGCz7fiD5zbDExvqjZI1CCljoospaDPVSESK2epYXSONXGN
        bDZp+uyWAMeEDqhCDlhicIBEIBCiT95THLBS0mzk1R9rs9d5Kmpvb1m2We1JvnrRnx7LupwtJGY3
        DIDJHtyO2esy9a5/zea+Nv0A0P5A26IEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhj
        UNi43BCiIAms4PhkpvD77wPib057eO2Tvr6pyMwJFwBnURwjZ2FN2bAFeoEKbwmQ+H27wQlYsjAw
        MDYBUjAwMDA=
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

      0032want c7930257dfef505fd996e1d6f22f2f35149990d0

      0009done

      0000'
    headers:
      content-length:
      - '115'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwMmUBUEFDSwAAAAIAAAABMXicMwcAADgAOMThxIYfp3fZ2x2mpnP2XjCk
        yhYwMDA2AUswMDAw
    headers:
      content-length:
      - '69'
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

      0043ref-prefix refs/heads/ed79f54528796dba6034fb9bc05ac911362fd169

      0042ref-prefix refs/tags/ed79f54528796dba6034fb9bc05ac911362fd169

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/ed79f54528796dba6034fb9bc05ac911362fd169?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/ed79f54528796dba6034fb9bc05ac911362fd169","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","created":"2027-01-04T18:42:14Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/ed79f54528796dba6034fb9bc05ac911362fd169","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/ed79f54528796dba6034fb9bc05ac911362fd169","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:14Z"},"message":"Direct\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/ed79f54528796dba6034fb9bc05ac911362fd169","sha":"ed79f54528796dba6034fb9bc05ac911362fd169","created":"2027-01-04T18:42:14Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","sha":"aa0c62b9b9e8b88482dc00bf4f53cfba93be8368","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/513f73015d1b43c64013551a14627225683d57eb/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/6b388e1a6fbb2e1c5f61539fda3003ff809b0722/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/02625fe67075a0938eebdc00464b05045e5e6834/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/04a22374b8b446ed86bedbe0f00b8109924f4e9c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/6914666bca13f14f540800b382efe9d151b760e0/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/3ea3cf3d89042ccbd1b2d2b41726e4923a880a72/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/bd660417865459f376c3b001c56cd29552d41b5d/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '{"has_pull_requests":false}'
    headers:
      content-length:
      - '27'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1
  response:
    body:
      string: '{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378 HEAD symref-target:refs/heads/main

        003db67ac61a5f5b5e0e2b5cd81a3032ef4a13879378 refs/heads/main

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

      0032want b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378

      0032have ed79f54528796dba6034fb9bc05ac911362fd169

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '186'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA2ZjIBUEFDSwAAAAIAAAAQmg14nJ2LQQrCMBAA73lF7oJks9mkCyJ68Ogj
        NskWC60tIYLPt+IPnNsMTG+qNkjUIKWOiiyloM9VIRIrZ6lhdI41cY1sNmn67JYAx4QOqEIOWGJw
        gEQgEKJP3lMcsFLSbOTVH2uz13kqam9vWbZZ7Um+etGfHsu6nC0kZjcMgMke3I7Z6zL1rn/N5r42
        /QDQ/kDbmg14nJ2LQQrCMBAA73lF7oLsJk12AyJ68OgjknQXC60tIYLPt+IPnNsMTG8idiQawBd2
        YawlMCUFUa2qkStCJA2AQ4rBbLnJs9tYPLNgjlqKE6xBIwafdMwewKsypALknMmv/libvc5TFXt7
        52WbxZ7yVy/y02Ndl7NFSgmY0ZM9wI7Z6zL1Ln/N5r42+QDMo0Ehmg14nJ2LTQrCMBQG9zlF9oK8
        5L38gYguXHqINP2ChdaWEMHjW/EGzm4GpjdAW7HMo6nRWF8SZSYvY6nMJsaaYAKMuMBJbbnh2TVZ
        b12FDxRcpsQRGMZCJF4GciQODj6yqPzqj7Xp6zwV6Ns7L9sMfcpfveCnx7IuZ21CShSj4aAPtKP2
        uky9469Z3deGD7OIP5CaDXicnYtNCsIwFAb3OUX2grwkr0keiOjCpYfIzxcstLaUCB7fijdwdjMw
        fQO0BZVakjCa8SVnOCNiGKH5MCTL2cU6EFu1pg3PromTtS5wjpnZo0afUTOoEeVoSMRyY0hR6dUf
        y6av01igb+80rxP0KX31gp8eyzKftQkiFKNxQR9oR+11HnvHX7O6Lxs+/4JBapoNeJydi0sKwjAQ
        QPc5RfaCzDTfARFduPQQk2SChdaUEMHjW/EGvt178EYX0dUKCbspY3ARXWCyjqMtQMjJVKhlKhmQ
        1MZdnkN7Quu9T5nRVLTVWYgAycRJqlBBhyl4EFD8Go/W9XWZs+jbm9dtEX3ir17kp8fc1rPGQAQx
        ogn6ADtqr+s8hvw1q3vr8gF7YECnmg14nJ2LwQoCIRBA736F9yB0dUYHIurQsY9QZ6SF3VzEoM9v
        oz/o3d6DN7qIxprq5JDYCUBgYygjZHDJQ6whR0ASroHUlro8h86MaLwNEcEDVRewuGyMLYCFJwKY
        2NsMrNJrPFrX12Uuom/vtG6L6FP66kV+eixtPWsbiEyM1gV9MDtqr+s8hvw1q3vr8gFao0Bzmg14
        nJ2LwQoCIRBA737F3IPQ0dURIurQsY8YdaSF3VzEoM9voz/o3d6DN7oITK6ytVXQayyhapeqm1CY
        qXhKZtI+5ZCdURt3eQ6wwjZXWyhqhzmnYhIWTM4E9OIiWibSHFDxazxah+syZ4Hbm9dtETjxVy/y
        02Nu6xlMiFETGRvgoHfUXtd5DPlrVvfW5QP0WkFVmg14nJ2LSwoCMRAF9zlF7wVJ0vk1iOjCpYfI
        pxsHZpwhRPD4jngDa1f1eKMzg2BCK4RB0HjrirZOnG+usEXSNXrZl9SS2nLn5wBukcQ7b1Ok0EoO
        Gp0UKlX7XMkYDFaaCaTyazzWDtd5qgy3d162meGUv3rhnx7rupzBRCKdksEIB72j9rpMY/BfZ3Vf
        O38AX1pAnKIEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhjUNi43BCiIAms4PhkpvD7
        7wPib057eO2Tvr6pyMwJFwBnURwjogR4nDM0MDAzMVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ
        2LjcEKIgCawg6adrqeCPyo7s7UU9M/IfcvOdyz4NAF2CG3+iBHicMzQwMDMxUUjUK6koYTjgfKFm
        2feepClrtr3OYRTYY1DYuNwQoiAJrKBCOEM+2vGAhknMMi3tx2W7nnPXJwIAPXAZQaIEeJwzNDAw
        MzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhjUNi43BCiIAmsYD9v+2ppbb6DC6Usiy+1RDs52k5P
        BwBFMRkkogR4nDM0MDAzMVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ2LjcEKIgCazgicPTE04R
        manLf5ffu6V3KiNRWz4YAGpuG6OiBHicMzQwMDMxUUjUK6koYTjgfKFm2feepClrtr3OYRTYY1DY
        uNwQoiAJrOCGmt3LNtYplxqyef9K/xUP6uZetAQAVugao6IEeJwzNDAwMzFRSNQrqShhOOB8oWbZ
        956kKWu2vc5hFNhjUNi43BCiIAmsIGwZq8yiDdos7yddFeWZ943BwWbjPQBHCRnvogR4nDM0MDAz
        MVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ2LjcEKIgCazgkDqHScrvWT+mxky4NMm95F3A6q3u
        AFylG9aaHshcFih/J2qul+tFU9GsivZYMDAwNgGYMDAwMA==
    headers:
      content-length:
      - '1801'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 13, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/commits/8dd08f73376cb0d5df342245117d8da3af7553ef/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:35723/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:08Z","merge_commit_sha":"8dd08f73376cb0d5df342245117d8da3af7553ef","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5c8a37e215d0f35524a86fb5ea0b45eb5e6c0eeb","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"56aaec4713642b6aaed380e297708ce99d8ac649","due_date":null,"created_at":"2027-01-04T18:42:06Z","updated_at":"2027-01-04T18:42:09Z","closed_at":"2027-01-04T18:42:08Z","pin_order":0}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"2027-01-04T18:42:04Z","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1/commit/56aaec4713642b6aaed380e297708ce99d8ac649","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/commits/56aaec4713642b6aaed380e297708ce99d8ac649","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:04Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/git/trees/56aaec4713642b6aaed380e297708ce99d8ac649","sha":"56aaec4713642b6aaed380e297708ce99d8ac649","created":"2027-01-04T18:42:04Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0043ref-prefix refs/heads/56aaec4713642b6aaed380e297708ce99d8ac649

      0042ref-prefix refs/tags/56aaec4713642b6aaed380e297708ce99d8ac649

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050b67ac61a5f5b5e0e2b5cd81a3032ef4a13879378 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/pulls?state=closed&sort=recentupdate&page=1&limit=50
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '81'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1
  response:
    body:
      string: '{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"Text","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:35723/alice/t10a93b0-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:35723/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:04Z","updated_at":"2027-01-04T18:42:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
