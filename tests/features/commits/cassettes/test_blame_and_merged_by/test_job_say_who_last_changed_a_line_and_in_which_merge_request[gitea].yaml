interactions:
- request:
    body: '{"name":"t10a93b0-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42629/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5578ccbff170151f4f036f240512750700ef7bd2","last_commit_sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","last_committer_date":"2027-01-04T18:48:00Z","last_author_date":"2027-01-04T18:48:00Z","type":"file","size":63,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkK","target":null,"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/blobs/5578ccbff170151f4f036f240512750700ef7bd2","download_url":"http://127.0.0.1:42629/alice/t10a93b0-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=main","git":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/blobs/5578ccbff170151f4f036f240512750700ef7bd2","html":"http://127.0.0.1:42629/alice/t10a93b0-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/3477ccc35aaec8fd0c8c338c8c30482a76e31088","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:00Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:00Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/ae97dd2a0c7d4702ace5baa02cc190f0c9a07488","sha":"ae97dd2a0c7d4702ace5baa02cc190f0c9a07488","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:42629/api/swagger"}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","message":"Initial
        commit\n","url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/3477ccc35aaec8fd0c8c338c8c30482a76e31088","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:48:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:42629/api/swagger"}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits?sha=main&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"2027-01-04T18:48:00Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/3477ccc35aaec8fd0c8c338c8c30482a76e31088","commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:00Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:00Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"2027-01-04T18:48:00Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":{"total":9,"additions":9,"deletions":0}}]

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '00503477ccc35aaec8fd0c8c338c8c30482a76e31088 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","last_commit_sha":"933d954eb5712899b4dfcf20319e32607b7822b1","last_committer_date":"2027-01-04T18:48:02Z","last_author_date":"2027-01-04T18:48:02Z","type":"file","size":60,"encoding":"base64","content":"bGluZSAxCnR3bwpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkK","target":null,"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=feature","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/src/branch/feature/a.txt","git_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/blobs/8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","download_url":"http://127.0.0.1:42629/alice/t10a93b0-1/raw/branch/feature/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=feature","git":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/blobs/8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","html":"http://127.0.0.1:42629/alice/t10a93b0-1/src/branch/feature/a.txt"}}],"commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/933d954eb5712899b4dfcf20319e32607b7822b1","sha":"933d954eb5712899b4dfcf20319e32607b7822b1","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/933d954eb5712899b4dfcf20319e32607b7822b1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:02Z"},"parents":[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/ed0a066b1c8b6e52bc73240ea3ff214d548db89f","sha":"ed0a066b1c8b6e52bc73240ea3ff214d548db89f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"933d954eb5712899b4dfcf20319e32607b7822b1","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","due_date":null,"created_at":"2027-01-04T18:48:05Z","updated_at":"2027-01-04T18:48:06Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/labels
  response:
    body:
      string: '{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/labels/1"}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/issues/1/labels
  response:
    body:
      string: '[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/labels/1"}]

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/pulls/1/merge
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"c043d07ca6f78c6294acb6eb6c0110bc307181a7","last_commit_sha":"001249a976001ead0a10889ffdf9059f8ea07de3","last_committer_date":"2027-01-04T18:48:10Z","last_author_date":"2027-01-04T18:48:10Z","type":"file","size":59,"encoding":"base64","content":"bGluZSAxCnR3bwpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmVpZ2h0CmxpbmUgOQo=","target":null,"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=other","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/src/branch/other/a.txt","git_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/blobs/c043d07ca6f78c6294acb6eb6c0110bc307181a7","download_url":"http://127.0.0.1:42629/alice/t10a93b0-1/raw/branch/other/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=other","git":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/blobs/c043d07ca6f78c6294acb6eb6c0110bc307181a7","html":"http://127.0.0.1:42629/alice/t10a93b0-1/src/branch/other/a.txt"}}],"commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/001249a976001ead0a10889ffdf9059f8ea07de3","sha":"001249a976001ead0a10889ffdf9059f8ea07de3","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/001249a976001ead0a10889ffdf9059f8ea07de3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:10Z"},"parents":[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/2b9ecf2711d3c4abd7454df937876cdf8850d5d9","sha":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/af0787fbd62f4258b71b4e6a0ba377c3d3d9440b","sha":"af0787fbd62f4258b71b4e6a0ba377c3d3d9440b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"001249a976001ead0a10889ffdf9059f8ea07de3","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","due_date":null,"created_at":"2027-01-04T18:48:13Z","updated_at":"2027-01-04T18:48:14Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/pulls/2/merge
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","last_committer_date":"2027-01-04T18:48:17Z","last_author_date":"2027-01-04T18:48:17Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents/b.txt?ref=main","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/src/branch/main/b.txt","git_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:42629/alice/t10a93b0-1/raw/branch/main/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/contents/b.txt?ref=main","git":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:42629/alice/t10a93b0-1/src/branch/main/b.txt"}}],"commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:17Z"},"parents":[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/32ab7e94cfb3b522702de862d651b68e36da2386","sha":"32ab7e94cfb3b522702de862d651b68e36da2386","created":"0001-01-01T00:00:00Z"}],"message":"Direct\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/e26f95bc66e3bdddd20f8eade9458ea5f61446cf","sha":"e26f95bc66e3bdddd20f8eade9458ea5f61446cf","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '005003cf80544ffdb6e9f64724aaff7f7f6adefa41e2 HEAD symref-target:refs/heads/main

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

      0032want 03cf80544ffdb6e9f64724aaff7f7f6adefa41e2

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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAzOWQBUEFDSwAAAAIAAAAJnQ14nJ2L0QoCIRBF3/2KeQ/CHXVUiCioDxl1
        pIXddhGDPj+jP+i8XM693N5EQJBqdCkTiUllgLoG4SLRupGu0mQt5ap2bvLsYJCTH2OuySSH6DUW
        CYSF3JQoiKHCaAIpfvXH1uC6zFng/uZ1XwRO/NWL/PSYt/UMk49Rh2Cjh4MeqNGuc+/y11nd5ia5
        qw9S2kL3lw54nJ2MQQrCMBBF9znFgBtFkDSZdBIQ0YUn8ARJZqKF1JYSweNb8Qa+3Xvwf1tEIBZN
        nkri3hQ0zifqEkofdYqWKFu2HBB1UnNc5NnApCC5GOo6thljYkKHXIJdX/rMxXun2XFQ8dUe0wKX
        OmSB6zuOcxU4xq+e5aeHPI0n6CgE7T0GB3u9otY6Dq3JX2N1m6VWkOH+aLDdmJ36AJ1QRTCeE3ic
        nY3NSgQxEITv8xQNHlYRliSdmXRARBGPPkSn09kdmD9jBnx8ZxFfwDoUfEUV1aoqaDZshiFZoTRo
        75IEdN4oYynO+tx7yoli6TauujRAH4KIYM+sQiUbIUGkmxtPjsOgaA3RXz8i5th7TX2wjmJMPhcp
        zqCNim4wIQVyLtmO93ZdK7xOoyi8f/O8TQpPfMMX/cWzrPMz2BDjceCJ4NEc6o50HlvTf427D60X
        hW2fJqj6uetXg9PblZeLnuD+zj5AqesMRbntVWFc2gozj0v3A5QRYAPvAYBYeJzbx3SXcULcxD4j
        RqOJB20EjBS0DYCAi8s5IzEvPZULAKbjCVCVC3icnYxBCgIxDEX3PUX2gmRKJQ2IOAsXc4yYRiy0
        jgwRPL4zzA18u/fgf1/MQIyplCioVBJhFLXTXQSj6sD4QGVBSjkH+fhzXmBsVQ1uX+nvZnCWTa+2
        61HnfoGBmDHnlBEOuBLW2qu7/TUO06t6lQb7S/gBFZQ4A6IEeJwzNDAwMzFRSNQrqShhOOB8oWbZ
        956kKWu2vc5hFNhjUNi43BCiIAmsIPnG7Ss8yiF6JWyRy8W6eB4L9y33AABMlRlvoQJ4nDM0MDAz
        MVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ2LgcAM60DfyhAnicMzQwMDMxUUjUK6koYehX6w1Z
        sPRpXZ2bl1YPc1eJ5vJ5ewC1YwxsoQJ4nDM0MDAzMVFI1CupKGEIrTiz/2OBqLw/c74Kq1ApO8P7
        6ksAqfkK4D9/s+g6RT97CrHnvf8G8nHIDBwwMDA2AXUwMDAw
    headers:
      content-length:
      - '948'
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

      0032want 03cf80544ffdb6e9f64724aaff7f7f6adefa41e2

      0032have 63d8dbd40c23542e740659a7168a0ce3138ea748

      000ddeepen 1

      001ffilter blob:limit=16777217

      0009done

      0000'
    headers:
      content-length:
      - '209'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAwM2NmODA1NDRmZmRiNmU5ZjY0NzI0YWFmZjdm
        N2Y2YWRlZmE0MWUyMDAwMTAwMGRwYWNrZmlsZQowMTJiAVBBQ0sAAAACAAAAA50NeJydi9EKAiEQ
        Rd/9inkPwh11VIgoqA8ZdaSF3XYRgz4/oz/ovFzOvdzeRECQanQpE4lJZYC6BuEi0bqRrtJkLeWq
        dm7y7GCQkx9jrskkh+g1FgmEhdyUKIihwmgCKX71x9bgusxZ4P7mdV8ETvzVi/z0mLf1DJOPUYdg
        o4eDHqjRrnPv8tdZ3eYmuasPUtpC96IEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhj
        UNi43BCiIAmsIPnG7Ss8yiF6JWyRy8W6eB4L9y33AABMlRlvuwN4nMvJzEtVMOQqKc/nygExjSGU
        CYQyhVBmEMqcKzUzPaMEwrHkAgAd8xGx7C/o2m26ZWAL0i4TXopfV/ESQjAwMDYBejAwMDA=
    headers:
      content-length:
      - '395'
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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/933d954eb5712899b4dfcf20319e32607b7822b1/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/32ab7e94cfb3b522702de862d651b68e36da2386/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:48:17Z","merge_commit_sha":"32ab7e94cfb3b522702de862d651b68e36da2386","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"001249a976001ead0a10889ffdf9059f8ea07de3","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","due_date":null,"created_at":"2027-01-04T18:48:13Z","updated_at":"2027-01-04T18:48:19Z","closed_at":"2027-01-04T18:48:17Z","pin_order":0}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/2b9ecf2711d3c4abd7454df937876cdf8850d5d9/pull
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:48:10Z","merge_commit_sha":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"933d954eb5712899b4dfcf20319e32607b7822b1","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","due_date":null,"created_at":"2027-01-04T18:48:05Z","updated_at":"2027-01-04T18:48:11Z","closed_at":"2027-01-04T18:48:10Z","pin_order":0}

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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '005003cf80544ffdb6e9f64724aaff7f7f6adefa41e2 HEAD symref-target:refs/heads/main

        003d03cf80544ffdb6e9f64724aaff7f7f6adefa41e2 refs/heads/main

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/933d954eb5712899b4dfcf20319e32607b7822b1/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/2b9ecf2711d3c4abd7454df937876cdf8850d5d9/pull
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:48:10Z","merge_commit_sha":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"933d954eb5712899b4dfcf20319e32607b7822b1","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","due_date":null,"created_at":"2027-01-04T18:48:05Z","updated_at":"2027-01-04T18:48:11Z","closed_at":"2027-01-04T18:48:10Z","pin_order":0}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/933d954eb5712899b4dfcf20319e32607b7822b1/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits?sha=933d954eb5712899b4dfcf20319e32607b7822b1&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/933d954eb5712899b4dfcf20319e32607b7822b1","sha":"933d954eb5712899b4dfcf20319e32607b7822b1","created":"2027-01-04T18:48:02Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/933d954eb5712899b4dfcf20319e32607b7822b1","commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/933d954eb5712899b4dfcf20319e32607b7822b1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:02Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/933d954eb5712899b4dfcf20319e32607b7822b1","sha":"933d954eb5712899b4dfcf20319e32607b7822b1","created":"2027-01-04T18:48:02Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=933d954eb5712899b4dfcf20319e32607b7822b1&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=933d954eb5712899b4dfcf20319e32607b7822b1&stat=true&verification=false>;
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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '005003cf80544ffdb6e9f64724aaff7f7f6adefa41e2 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/2b9ecf2711d3c4abd7454df937876cdf8850d5d9/pull
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:48:10Z","merge_commit_sha":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"933d954eb5712899b4dfcf20319e32607b7822b1","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","due_date":null,"created_at":"2027-01-04T18:48:05Z","updated_at":"2027-01-04T18:48:11Z","closed_at":"2027-01-04T18:48:10Z","pin_order":0}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits?sha=32ab7e94cf&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/32ab7e94cfb3b522702de862d651b68e36da2386","sha":"32ab7e94cfb3b522702de862d651b68e36da2386","created":"2027-01-04T18:48:15Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/32ab7e94cfb3b522702de862d651b68e36da2386","commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/32ab7e94cfb3b522702de862d651b68e36da2386","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:15Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:15Z"},"message":"Spell
        eight (#2)\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/32ab7e94cfb3b522702de862d651b68e36da2386","sha":"32ab7e94cfb3b522702de862d651b68e36da2386","created":"2027-01-04T18:48:15Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/2b9ecf2711d3c4abd7454df937876cdf8850d5d9","sha":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=32ab7e94cf&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=4&sha=32ab7e94cf&stat=true&verification=false>;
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/32ab7e94cfb3b522702de862d651b68e36da2386/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:48:17Z","merge_commit_sha":"32ab7e94cfb3b522702de862d651b68e36da2386","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"001249a976001ead0a10889ffdf9059f8ea07de3","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","due_date":null,"created_at":"2027-01-04T18:48:13Z","updated_at":"2027-01-04T18:48:19Z","closed_at":"2027-01-04T18:48:17Z","pin_order":0}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits?sha=03cf80544ffdb6e9f64724aaff7f7f6adefa41e2&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","created":"2027-01-04T18:48:17Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:17Z"},"message":"Direct\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","created":"2027-01-04T18:48:17Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/32ab7e94cfb3b522702de862d651b68e36da2386","sha":"32ab7e94cfb3b522702de862d651b68e36da2386","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=03cf80544ffdb6e9f64724aaff7f7f6adefa41e2&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=5&sha=03cf80544ffdb6e9f64724aaff7f7f6adefa41e2&stat=true&verification=false>;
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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '005003cf80544ffdb6e9f64724aaff7f7f6adefa41e2 HEAD symref-target:refs/heads/main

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

      0043ref-prefix refs/heads/3477ccc35aaec8fd0c8c338c8c30482a76e31088

      0042ref-prefix refs/tags/3477ccc35aaec8fd0c8c338c8c30482a76e31088

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '005003cf80544ffdb6e9f64724aaff7f7f6adefa41e2 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"2027-01-04T18:48:00Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/3477ccc35aaec8fd0c8c338c8c30482a76e31088","commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:00Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:00Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"2027-01-04T18:48:00Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/933d954eb5712899b4dfcf20319e32607b7822b1/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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

      0032want 03cf80544ffdb6e9f64724aaff7f7f6adefa41e2

      0032have c043d07ca6f78c6294acb6eb6c0110bc307181a7

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '208'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAwM2NmODA1NDRmZmRiNmU5ZjY0NzI0YWFmZjdm
        N2Y2YWRlZmE0MWUyMDAwMTAwMGRwYWNrZmlsZQowMTA4AVBBQ0sAAAACAAAAA50NeJydi9EKAiEQ
        Rd/9inkPwh11VIgoqA8ZdaSF3XYRgz4/oz/ovFzOvdzeRECQanQpE4lJZYC6BuEi0bqRrtJkLeWq
        dm7y7GCQkx9jrskkh+g1FgmEhdyUKIihwmgCKX71x9bgusxZ4P7mdV8ETvzVi/z0mLf1DJOPUYdg
        o4eDHqjRrnPv8tdZ3eYmuasPUtpC96IEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhj
        UNi43BCiIAmsIPnG7Ss8yiF6JWyRy8W6eB4L9y33AABMlRlvMXicSwIAAGMAY0jqyTsF0I9pluIA
        vqR4TbYYpm8wMDA2AWQwMDAw
    headers:
      content-length:
      - '360'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/2b9ecf2711d3c4abd7454df937876cdf8850d5d9/pull
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:48:10Z","merge_commit_sha":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"933d954eb5712899b4dfcf20319e32607b7822b1","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","due_date":null,"created_at":"2027-01-04T18:48:05Z","updated_at":"2027-01-04T18:48:11Z","closed_at":"2027-01-04T18:48:10Z","pin_order":0}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/32ab7e94cfb3b522702de862d651b68e36da2386/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:48:17Z","merge_commit_sha":"32ab7e94cfb3b522702de862d651b68e36da2386","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"001249a976001ead0a10889ffdf9059f8ea07de3","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","due_date":null,"created_at":"2027-01-04T18:48:13Z","updated_at":"2027-01-04T18:48:19Z","closed_at":"2027-01-04T18:48:17Z","pin_order":0}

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

      0043ref-prefix refs/heads/3477ccc35aaec8fd0c8c338c8c30482a76e31088

      0042ref-prefix refs/tags/3477ccc35aaec8fd0c8c338c8c30482a76e31088

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050651ceee29b96e2605927fa948fba3a6230d1f4a4 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"2027-01-04T18:48:00Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/3477ccc35aaec8fd0c8c338c8c30482a76e31088","commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:00Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:00Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"2027-01-04T18:48:00Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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

      0032want 3477ccc35aaec8fd0c8c338c8c30482a76e31088

      0032want 651ceee29b96e2605927fa948fba3a6230d1f4a4

      0032have 03cf80544ffdb6e9f64724aaff7f7f6adefa41e2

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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA0YmIBUEFDSwAAAAIAAAAImg14nJ2LSwrCMBRF51lF5oKk+faBiA4cuoiX
        l1sstLaECC7fiDvwzM7h3lYB7TnCs5QJjljE2VwwxECgzMVPxhASlUhq54pn0yKjpGBDmqz3KGLF
        InI2LjFlCbH0sfFcFL/aY6v6uswCfXvzui/QJ/7qBT89yrae9ZCIzDgG4/TBdFSv69wa/jqr+1bx
        Ae0PQsaaDXicnYtBCsIwEADveUXugmzaZJOAiB48+ojsZhcLrS0hgs+34g+c2wxMbyK2xuhhpDSE
        yhRSzAqiyqqY2AFGDeB8xmC20uTZLVcaKChJLI4CEnpOQCSMdfARAZPzqDiY8uqPtdnrPLHY27ss
        2yz2VL56kZ8eeV3O1sWcIaUAoz3AjtnrMvUuf83mvjb5AAyjQXyaDXicnYtBCsIwEADveUXugmSz
        SZMFET149BHbzQYLrS0hgs+34g+c2wxMb6rWB49YoGbwg5BjdEMoUhEh50oKSSHEhGQ2bvrsNjH5
        UitALVHEKbuQeayCQlKERowFSgls+NUfa7PXeRK1tzcv26z2xF+96E+Psi5nC4nI5Rwd2oPbMXtd
        pt71r9nc16Yf85RBw5oNeJydi0sKwjAQQPc5RfaCzOQ/IKILlx5ikk6w0JoSInh8K97At3sP3ugi
        2giUqTA5qRhKzmKRCJ3EGqJn47JNkwdn1MZdnkMjsSkhZZAaoGJkCLkEY1kMCKWJICJ6w4pf49G6
        vi5zEX1787otok/81Yv89FjaetYYiSAlD1YfYEftdZ3HkL9mdW9dPuXaQSiaDXicnYxNCsIwEEb3
        OUX2gmTyY2ZAii5ceojJZIqF1pYQweNb8Qa+3Xvwfb2p2jEqKScvkBNCykwxMcbqCLiE0Y3VV3FA
        ZuOmz26JEBNBCeCDSJSMmXMs1RfylbxGTCfEqoZf/bE2e50nUXt787LNas/81Yv+9CjrMljIRG4/
        dcEe3I7Z6zL1rn+NzX1t+gGPR0DMmg14nJ2MSwoCMRAF9zlF9oJ0OpMfiOjCpYfoTjo4MOMMIYLH
        N+INrF0VvNebiPaVKlqfihXnQgFI7B07S5OLNXB0PkmpIamdmjy7NoWDsaFCBrZlQmT0MD4ymopT
        iRSAGSspevXH1vR1mbPo25vWfRF9oq9e5KfHvK1nbUJKEKMDqw8wUKOuc+/y11jdtyYfAWNBmJoN
        eJydjEEKwjAQRfc5xewFmaRJkwERXbj0EJPJBAutLSGCx7fiDXy79+D/3lQh+MrDUNWN6Eqs6HP1
        wSlzKmPKNuCYJYq3ZuOmzw4l5egYg1d11gViKXZ/YNEq5KlYjp5qJcOv/lgbXOdJFG5vXrZZ4cRf
        vehPj7IuZ7CRCFMKOMABd8xel6l3/Wts7mvTD177QiWaDXicnYtLCgIxEET3OUX2gmTSnR+I6MKl
        h+gk3Tgw4wwhgsc34g2sWr1XVG/MWiCClQReYHIWs7Eo6CpmtpBMCU7GEmtUOzV+dm2gSDQOUaRm
        z0k8BotEImHUU2UhnNgqevXH1vR1mQvr25vWfWF9oi9e+IfHsq1nPYWUTIzOgD6YETXsOvfOf53V
        fWv8AfbYQbXNjsvaX2ejViZGFoZs1+ud2z8+MDAwNgGlMDAwMA==
    headers:
      content-length:
      - '1234'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/pulls?state=closed&sort=recentupdate&page=1&limit=50
  response:
    body:
      string: '[{"id":2,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:48:17Z","merge_commit_sha":"32ab7e94cfb3b522702de862d651b68e36da2386","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"651ceee29b96e2605927fa948fba3a6230d1f4a4","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"001249a976001ead0a10889ffdf9059f8ea07de3","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","due_date":null,"created_at":"2027-01-04T18:48:13Z","updated_at":"2027-01-04T18:48:19Z","closed_at":"2027-01-04T18:48:17Z","pin_order":0},{"id":1,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:48:10Z","merge_commit_sha":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"651ceee29b96e2605927fa948fba3a6230d1f4a4","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"933d954eb5712899b4dfcf20319e32607b7822b1","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","due_date":null,"created_at":"2027-01-04T18:48:05Z","updated_at":"2027-01-04T18:48:11Z","closed_at":"2027-01-04T18:48:10Z","pin_order":0}]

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

      0032want 651ceee29b96e2605927fa948fba3a6230d1f4a4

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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA2NTFjZWVlMjliOTZlMjYwNTkyN2ZhOTQ4ZmJh
        M2E2MjMwZDFmNGE0MDAwMTAwMGRwYWNrZmlsZQowMGZkAVBBQ0sAAAACAAAAApoNeJydi0sKwjAU
        RedZReaCpPn2gYgOHLqIl5dbLLS2hAgu34g78MzO4d5WAe05wrOUCY5YxNlcMMRAoMzFT8YQEpVI
        aueKZ9Mio6RgQ5qs9yhixSJyNi4xZQmx9LHxXBS/2mOr+rrMAn1787ov0Cf+6gU/Pcq2nvWQiMw4
        BuP0wXRUr+vcGv46q/tW8QHtD0LGogR4nDM0MDAzMVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ
        2LjcEKIgCazg+GSm8PvvA+JvTnt47ZO+vqnIzAkXAGdRHCNRfB2AeoetqMobUIHcnA5f12i6MDAw
        NgE3MDAwMA==
    headers:
      content-length:
      - '349'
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

      0032want 651ceee29b96e2605927fa948fba3a6230d1f4a4

      0032have c043d07ca6f78c6294acb6eb6c0110bc307181a7

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '208'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA2NTFjZWVlMjliOTZlMjYwNTkyN2ZhOTQ4ZmJh
        M2E2MjMwZDFmNGE0MDAwMTAwMGRwYWNrZmlsZQowMTA3AVBBQ0sAAAACAAAAA5oNeJydi0sKwjAU
        RedZReaCpPn2gYgOHLqIl5dbLLS2hAgu34g78MzO4d5WAe05wrOUCY5YxNlcMMRAoMzFT8YQEpVI
        aueKZ9Mio6RgQ5qs9yhixSJyNi4xZQmx9LHxXBS/2mOr+rrMAn1787ov0Cf+6gU/Pcq2nvWQiMw4
        BuP0wXRUr+vcGv46q/tW8QHtD0LGogR4nDM0MDAzMVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ
        2LjcEKIgCazg+GSm8PvvA+JvTnt47ZO+vqnIzAkXAGdRHCMxeJwzBwAAOAA4T+OT7aO5NLH27avk
        9EGBnMlUAjAwMDYB3zAwMDA=
    headers:
      content-length:
      - '359'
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

      0043ref-prefix refs/heads/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2

      0042ref-prefix refs/tags/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050651ceee29b96e2605927fa948fba3a6230d1f4a4 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","created":"2027-01-04T18:48:17Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:17Z"},"message":"Direct\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","sha":"03cf80544ffdb6e9f64724aaff7f7f6adefa41e2","created":"2027-01-04T18:48:17Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/32ab7e94cfb3b522702de862d651b68e36da2386","sha":"32ab7e94cfb3b522702de862d651b68e36da2386","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/651ceee29b96e2605927fa948fba3a6230d1f4a4/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/cc8c75257f244edc2c2e6ab037a9bc56d9d604ad/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/cdb2b5fbe7a1b56b64c80bbec6d2476068146f62/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/7a92dff11fd5cc0ea048abfc3c9cdc9b35d1dd4a/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/d8b72a054ee21259acd1fa3acefc949d1a749ff9/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/19a2c68b0ef60f17a06bc623ae20e98d9071152a/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/1db7137f0c0b3d422b260fafc21f24d8a70bb2fa/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/9988591b3123cc4c787a74bd2b92d92e485688de/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050651ceee29b96e2605927fa948fba3a6230d1f4a4 HEAD symref-target:refs/heads/main

        003d651ceee29b96e2605927fa948fba3a6230d1f4a4 refs/heads/main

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

      0032want 651ceee29b96e2605927fa948fba3a6230d1f4a4

      0032have 03cf80544ffdb6e9f64724aaff7f7f6adefa41e2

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
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA2ZjMBUEFDSwAAAAIAAAAQmg14nJ2LSwrCMBRF51lF5oKk+faBiA4cuoiX
        l1sstLaECC7fiDvwzM7h3lYB7TnCs5QJjljE2VwwxECgzMVPxhASlUhq54pn0yKjpGBDmqz3KGLF
        InI2LjFlCbH0sfFcFL/aY6v6uswCfXvzui/QJ/7qBT89yrae9ZCIzDgG4/TBdFSv69wa/jqr+1bx
        Ae0PQsaaDXicnYtBCsIwEADveUXugmzaZJOAiB48+ojsZhcLrS0hgs+34g+c2wxMbyK2xuhhpDSE
        yhRSzAqiyqqY2AFGDeB8xmC20uTZLVcaKChJLI4CEnpOQCSMdfARAZPzqDiY8uqPtdnrPLHY27ss
        2yz2VL56kZ8eeV3O1sWcIaUAoz3AjtnrMvUuf83mvjb5AAyjQXyaDXicnYtBCsIwEADveUXugmSz
        SZMFET149BHbzQYLrS0hgs+34g+c2wxMb6rWB49YoGbwg5BjdEMoUhEh50oKSSHEhGQ2bvrsNjH5
        UitALVHEKbuQeayCQlKERowFSgls+NUfa7PXeRK1tzcv26z2xF+96E+Psi5nC4nI5Rwd2oPbMXtd
        pt71r9nc16Yf85RBw5oNeJydi0sKwjAQQPc5RfaCzOQ/IKILlx5ikk6w0JoSInh8K97At3sP3ugi
        2giUqTA5qRhKzmKRCJ3EGqJn47JNkwdn1MZdnkMjsSkhZZAaoGJkCLkEY1kMCKWJICJ6w4pf49G6
        vi5zEX1787otok/81Yv89FjaetYYiSAlD1YfYEftdZ3HkL9mdW9dPuXaQSiaDXicnYxNCsIwEEb3
        OUX2gmTyY2ZAii5ceojJZIqF1pYQweNb8Qa+3Xvwfb2p2jEqKScvkBNCykwxMcbqCLiE0Y3VV3FA
        ZuOmz26JEBNBCeCDSJSMmXMs1RfylbxGTCfEqoZf/bE2e50nUXt787LNas/81Yv+9CjrMljIRG4/
        dcEe3I7Z6zL1rn+NzX1t+gGPR0DMmg14nJ2MSwoCMRAF9zlF9oJ0OpMfiOjCpYfoTjo4MOMMIYLH
        N+INrF0VvNebiPaVKlqfihXnQgFI7B07S5OLNXB0PkmpIamdmjy7NoWDsaFCBrZlQmT0MD4ymopT
        iRSAGSspevXH1vR1mbPo25vWfRF9oq9e5KfHvK1nbUJKEKMDqw8wUKOuc+/y11jdtyYfAWNBmJoN
        eJydjEEKwjAQRfc5xewFmaRJkwERXbj0EJPJBAutLSGCx7fiDXy79+D/3lQh+MrDUNWN6Eqs6HP1
        wSlzKmPKNuCYJYq3ZuOmzw4l5egYg1d11gViKXZ/YNEq5KlYjp5qJcOv/lgbXOdJFG5vXrZZ4cRf
        vehPj7IuZ7CRCFMKOMABd8xel6l3/Wts7mvTD177QiWaDXicnYtLCgIxEET3OUX2gmTSnR+I6MKl
        h+gk3Tgw4wwhgsc34g2sWr1XVG/MWiCClQReYHIWs7Eo6CpmtpBMCU7GEmtUOzV+dm2gSDQOUaRm
        z0k8BotEImHUU2UhnNgqevXH1vR1mQvr25vWfWF9oi9e+IfHsq1nPYWUTIzOgD6YETXsOvfOf53V
        fWv8AfbYQbWiBHicMzQwMDMxUUjUK6koYTjgfKFm2feepClrtr3OYRTYY1DYuNwQoiAJrOD4ZKbw
        ++8D4m9Oe3jtk76+qcjMCRcAZ1EcI6IEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhj
        UNi43BCiIAmsIOmna6ngj8qO7O1FPTPyH3Lzncs+DQBdght/ogR4nDM0MDAzMVFI1CupKGE44Hyh
        Ztn3nqQpa7a9zmEU2GNQ2LjcEKIgCaygQjhDPtrxgIZJzDIt7cdlu55z1ycCAD1wGUGiBHicMzQw
        MDMxUUjUK6koYTjgfKFm2feepClrtr3OYRTYY1DYuNwQoiAJrGA/b/tqaW2+gwulLIsvtUQ7OdpO
        TwcARTEZJKIEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhjUNi43BCiIAms4InD0xNO
        EZmpy3+X37uldyojUVs+GABqbhujogR4nDM0MDAzMVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ
        2LjcEKIgCazghprdyzbWKZcasnn/Sv8VD+rmXrQEAFboGqOiBHicMzQwMDMxUUjUK6koYTjgfKFm
        2feepClrtr3OYRTYY1DYuNwQoiAJrCBsGavMog3aLO8nXRXlmfeNwcFm4z0ARwkZ76IEeJwzNDAw
        MzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhjUNi43BCiIAms4JA6h0nK71k/psZMuDTJveRdwOqt
        7gBcpRvWgGyKbyGFnLgjl2pCcyQPP23kFDAwMDYBMjAwMDA=
    headers:
      content-length:
      - '1802'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/933d954eb5712899b4dfcf20319e32607b7822b1/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/commits/2b9ecf2711d3c4abd7454df937876cdf8850d5d9/pull
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:42629/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:48:10Z","merge_commit_sha":"2b9ecf2711d3c4abd7454df937876cdf8850d5d9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"651ceee29b96e2605927fa948fba3a6230d1f4a4","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"933d954eb5712899b4dfcf20319e32607b7822b1","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","due_date":null,"created_at":"2027-01-04T18:48:05Z","updated_at":"2027-01-04T18:48:11Z","closed_at":"2027-01-04T18:48:10Z","pin_order":0}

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

      0043ref-prefix refs/heads/3477ccc35aaec8fd0c8c338c8c30482a76e31088

      0042ref-prefix refs/tags/3477ccc35aaec8fd0c8c338c8c30482a76e31088

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050651ceee29b96e2605927fa948fba3a6230d1f4a4 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"2027-01-04T18:48:00Z","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1/commit/3477ccc35aaec8fd0c8c338c8c30482a76e31088","commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/commits/3477ccc35aaec8fd0c8c338c8c30482a76e31088","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:00Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:00Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/git/trees/3477ccc35aaec8fd0c8c338c8c30482a76e31088","sha":"3477ccc35aaec8fd0c8c338c8c30482a76e31088","created":"2027-01-04T18:48:00Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/pulls?state=closed&sort=recentupdate&page=1&limit=50
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:42629/api/swagger"}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"Text","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:42629/alice/t10a93b0-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:42629/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:47:59Z","updated_at":"2027-01-04T18:48:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
