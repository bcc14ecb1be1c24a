interactions:
- request:
    body: '{"name":"t10a93b0-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34819/api/v1/user/repos
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5578ccbff170151f4f036f240512750700ef7bd2","last_commit_sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","last_committer_date":"2027-01-04T18:25:30Z","last_author_date":"2027-01-04T18:25:30Z","type":"file","size":63,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkK","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/blobs/5578ccbff170151f4f036f240512750700ef7bd2","download_url":"http://127.0.0.1:34819/alice/t10a93b0-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/blobs/5578ccbff170151f4f036f240512750700ef7bd2","html":"http://127.0.0.1:34819/alice/t10a93b0-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/1a65779ec02c86220d3ec0e72bc57c430e1677a4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:30Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/ae97dd2a0c7d4702ace5baa02cc190f0c9a07488","sha":"ae97dd2a0c7d4702ace5baa02cc190f0c9a07488","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","message":"Initial
        commit\n","url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/1a65779ec02c86220d3ec0e72bc57c430e1677a4","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:30Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits?sha=main&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"2027-01-04T18:25:30Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/1a65779ec02c86220d3ec0e72bc57c430e1677a4","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:30Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"2027-01-04T18:25:30Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":{"total":9,"additions":9,"deletions":0}}]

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '00501a65779ec02c86220d3ec0e72bc57c430e1677a4 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","last_commit_sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","last_committer_date":"2027-01-04T18:25:31Z","last_author_date":"2027-01-04T18:25:31Z","type":"file","size":60,"encoding":"base64","content":"bGluZSAxCnR3bwpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkK","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=feature","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/src/branch/feature/a.txt","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/blobs/8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","download_url":"http://127.0.0.1:34819/alice/t10a93b0-1/raw/branch/feature/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=feature","git":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/blobs/8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","html":"http://127.0.0.1:34819/alice/t10a93b0-1/src/branch/feature/a.txt"}}],"commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/4e7c098cd0b88c223c2c827599ae4d1d0e61210c","sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/4e7c098cd0b88c223c2c827599ae4d1d0e61210c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:31Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:31Z"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/ed0a066b1c8b6e52bc73240ea3ff214d548db89f","sha":"ed0a066b1c8b6e52bc73240ea3ff214d548db89f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/pulls
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","due_date":null,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/labels
  response:
    body:
      string: '{"id":2,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/labels/2"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/issues/1/labels
  response:
    body:
      string: '[{"id":2,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/labels/2"}]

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/pulls/1/merge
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"c043d07ca6f78c6294acb6eb6c0110bc307181a7","last_commit_sha":"405345c1d9748ec1db92c614b5409ff7bbf09adc","last_committer_date":"2027-01-04T18:25:32Z","last_author_date":"2027-01-04T18:25:32Z","type":"file","size":59,"encoding":"base64","content":"bGluZSAxCnR3bwpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmVpZ2h0CmxpbmUgOQo=","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=other","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/src/branch/other/a.txt","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/blobs/c043d07ca6f78c6294acb6eb6c0110bc307181a7","download_url":"http://127.0.0.1:34819/alice/t10a93b0-1/raw/branch/other/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=other","git":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/blobs/c043d07ca6f78c6294acb6eb6c0110bc307181a7","html":"http://127.0.0.1:34819/alice/t10a93b0-1/src/branch/other/a.txt"}}],"commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/405345c1d9748ec1db92c614b5409ff7bbf09adc","sha":"405345c1d9748ec1db92c614b5409ff7bbf09adc","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/405345c1d9748ec1db92c614b5409ff7bbf09adc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:32Z"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1f4aff74328788a649f5e2881b0a243e2c064dcc","sha":"1f4aff74328788a649f5e2881b0a243e2c064dcc","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/af0787fbd62f4258b71b4e6a0ba377c3d3d9440b","sha":"af0787fbd62f4258b71b4e6a0ba377c3d3d9440b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/pulls
  response:
    body:
      string: '{"id":7,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1f4aff74328788a649f5e2881b0a243e2c064dcc","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"405345c1d9748ec1db92c614b5409ff7bbf09adc","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f4aff74328788a649f5e2881b0a243e2c064dcc","due_date":null,"created_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/pulls/2/merge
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","last_committer_date":"2027-01-04T18:25:34Z","last_author_date":"2027-01-04T18:25:34Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents/b.txt?ref=main","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/src/branch/main/b.txt","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:34819/alice/t10a93b0-1/raw/branch/main/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/contents/b.txt?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:34819/alice/t10a93b0-1/src/branch/main/b.txt"}}],"commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/e396facdb60d8e29a2ef7d71f463937dfd70ff49","sha":"e396facdb60d8e29a2ef7d71f463937dfd70ff49","created":"0001-01-01T00:00:00Z"}],"message":"Direct\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/e26f95bc66e3bdddd20f8eade9458ea5f61446cf","sha":"e26f95bc66e3bdddd20f8eade9458ea5f61446cf","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050d7128a7b278830a3b17cc8a61ef3afb1a4ca9131 HEAD symref-target:refs/heads/main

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

      0032want d7128a7b278830a3b17cc8a61ef3afb1a4ca9131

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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAzOTkBUEFDSwAAAAIAAAAJnQ14nJ2LWwrCMBBF/7OK/AuSVycdEFHQhaTJ
        HSy0toQILt+IO/D8XM6B2yqg4Uh4mDIR/FQ6zsiIVMBh6DsI2RAoi9pTxbNpeCZJuUxkygjHyUFi
        iVYCefaxSIlGJLBKr/bYqr4uc4a+v9O6L9Cn9NULfnrM23rWNjKbMVof9MF0VK/r3Br+OqvbXJGb
        +gDNBkO5lw54nJ2LSwrCMBBA9znFgBtFkHymnQREdOEJPMEkmWghtaVE8PhWvIFv9x68togAF02e
        Ssy9LWg7H8lElJ51ZEeUXHY5IOqoZl7k2cAU5FIInfXkPfcYSifWexM1W3Rik+4xp6T41R7TApc6
        JIHrm8e5Chz5q2f56SFN4wkMhaA9Gedgr1fUWsehNflrVrdZagUZ7o8G243dqQ9LlESnnhN4nJ2L
        S0oEQRBE932KBBejCJL16fqAiCIuPUR2VvRMQ3/Gsho8vi3iBYxVvCBeqwChsHAIg9E0BPR20Ois
        Z4gbR2t86X0qQ8pjd5WKtZGR0MeYoWw1BWu5uKMjHmIf1TuGCTGK//t7ROWctPCQklrr9PBs7HMW
        +GIKIxhrWDvZ22Wr9DJPCnr7kuU6gx7lB5/xiw+6LU9kYs6conGW7vlId6zL1Br+JXfvqGfQdZ9n
        qvjY8dno9HqR9YwT3d6YOxrrttAIaXsFTWvbaJFp7b4Be/Vf++8BgFZ4nNvHdJdxQtzEPiNGw4kH
        bQQMFbQNgICLyzkjMS89lQsApr4JTpULeJydjEEKAjEMRfc9RfaCpHUkDYjoYhYeI6YRC60jQ4Q5
        viNzA9/uPfjfZzMQYyolCSqVgTCJ2vEugkk1Mj5QWZCGnIN8/DnNcG1VDcZF+rsZnOSnF9t0r1M/
        QyRmzBQPCDtcCWvt1d3+Gofbq3qVBttL+AIRozfxogR4nDM0MDAzMVFI1CupKGE44HyhZtn3nqQp
        a7a9zmEU2GNQ2LjcEKIgCawg+cbtKzzKIXolbJHLxbp4Hgv3LfcAAEyVGW+hAnicMzQwMDMxUUjU
        K6koYTjgfKFm2feepClrtr3OYRTYY1DYuBwAzrQN/KECeJwzNDAwMzFRSNQrqShh6FfrDVmw9Gld
        nZuXVg9zV4nm8nl7ALVjDGyhAnicMzQwMDMxUUjUK6koYQitOLP/Y4GovD9zvgqrUCk7w/vqSwCp
        +QrgE1BfvP2qRC0VKrSYh5W+vEL4sDAwMDYBrDAwMDA=
    headers:
      content-length:
      - '944'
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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/4e7c098cd0b88c223c2c827599ae4d1d0e61210c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/1f4aff74328788a649f5e2881b0a243e2c064dcc/pull
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":2,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/labels/2"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:32Z","merge_commit_sha":"1f4aff74328788a649f5e2881b0a243e2c064dcc","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","due_date":null,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","closed_at":"2027-01-04T18:25:32Z","pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/e396facdb60d8e29a2ef7d71f463937dfd70ff49/pull
  response:
    body:
      string: '{"id":7,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:34Z","merge_commit_sha":"e396facdb60d8e29a2ef7d71f463937dfd70ff49","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"405345c1d9748ec1db92c614b5409ff7bbf09adc","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f4aff74328788a649f5e2881b0a243e2c064dcc","due_date":null,"created_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:34Z","closed_at":"2027-01-04T18:25:34Z","pin_order":0}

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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050d7128a7b278830a3b17cc8a61ef3afb1a4ca9131 HEAD symref-target:refs/heads/main

        003dd7128a7b278830a3b17cc8a61ef3afb1a4ca9131 refs/heads/main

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/4e7c098cd0b88c223c2c827599ae4d1d0e61210c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/1f4aff74328788a649f5e2881b0a243e2c064dcc/pull
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":2,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/labels/2"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:32Z","merge_commit_sha":"1f4aff74328788a649f5e2881b0a243e2c064dcc","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","due_date":null,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","closed_at":"2027-01-04T18:25:32Z","pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/4e7c098cd0b88c223c2c827599ae4d1d0e61210c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits?sha=4e7c098cd0b88c223c2c827599ae4d1d0e61210c&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/4e7c098cd0b88c223c2c827599ae4d1d0e61210c","sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","created":"2027-01-04T18:25:31Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/4e7c098cd0b88c223c2c827599ae4d1d0e61210c","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/4e7c098cd0b88c223c2c827599ae4d1d0e61210c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:31Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:31Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/4e7c098cd0b88c223c2c827599ae4d1d0e61210c","sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","created":"2027-01-04T18:25:31Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=4e7c098cd0b88c223c2c827599ae4d1d0e61210c&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=4e7c098cd0b88c223c2c827599ae4d1d0e61210c&stat=true&verification=false>;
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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050d7128a7b278830a3b17cc8a61ef3afb1a4ca9131 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/1f4aff74328788a649f5e2881b0a243e2c064dcc/pull
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":2,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/labels/2"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:32Z","merge_commit_sha":"1f4aff74328788a649f5e2881b0a243e2c064dcc","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","due_date":null,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","closed_at":"2027-01-04T18:25:32Z","pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits?sha=e396facdb6&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/e396facdb60d8e29a2ef7d71f463937dfd70ff49","sha":"e396facdb60d8e29a2ef7d71f463937dfd70ff49","created":"2027-01-04T18:25:33Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/e396facdb60d8e29a2ef7d71f463937dfd70ff49","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/e396facdb60d8e29a2ef7d71f463937dfd70ff49","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:33Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:33Z"},"message":"Spell
        eight (#2)\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/e396facdb60d8e29a2ef7d71f463937dfd70ff49","sha":"e396facdb60d8e29a2ef7d71f463937dfd70ff49","created":"2027-01-04T18:25:33Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1f4aff74328788a649f5e2881b0a243e2c064dcc","sha":"1f4aff74328788a649f5e2881b0a243e2c064dcc","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=e396facdb6&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=4&sha=e396facdb6&stat=true&verification=false>;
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/e396facdb60d8e29a2ef7d71f463937dfd70ff49/pull
  response:
    body:
      string: '{"id":7,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:34Z","merge_commit_sha":"e396facdb60d8e29a2ef7d71f463937dfd70ff49","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"405345c1d9748ec1db92c614b5409ff7bbf09adc","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f4aff74328788a649f5e2881b0a243e2c064dcc","due_date":null,"created_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:34Z","closed_at":"2027-01-04T18:25:34Z","pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits?sha=d7128a7b278830a3b17cc8a61ef3afb1a4ca9131&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","created":"2027-01-04T18:25:34Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"message":"Direct\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","created":"2027-01-04T18:25:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/e396facdb60d8e29a2ef7d71f463937dfd70ff49","sha":"e396facdb60d8e29a2ef7d71f463937dfd70ff49","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=d7128a7b278830a3b17cc8a61ef3afb1a4ca9131&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=5&sha=d7128a7b278830a3b17cc8a61ef3afb1a4ca9131&stat=true&verification=false>;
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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050d7128a7b278830a3b17cc8a61ef3afb1a4ca9131 HEAD symref-target:refs/heads/main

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

      0043ref-prefix refs/heads/1a65779ec02c86220d3ec0e72bc57c430e1677a4

      0042ref-prefix refs/tags/1a65779ec02c86220d3ec0e72bc57c430e1677a4

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050d7128a7b278830a3b17cc8a61ef3afb1a4ca9131 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"2027-01-04T18:25:30Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/1a65779ec02c86220d3ec0e72bc57c430e1677a4","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:30Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"2027-01-04T18:25:30Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/4e7c098cd0b88c223c2c827599ae4d1d0e61210c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/e396facdb60d8e29a2ef7d71f463937dfd70ff49/pull
  response:
    body:
      string: '{"id":7,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:34Z","merge_commit_sha":"e396facdb60d8e29a2ef7d71f463937dfd70ff49","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"405345c1d9748ec1db92c614b5409ff7bbf09adc","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f4aff74328788a649f5e2881b0a243e2c064dcc","due_date":null,"created_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:34Z","closed_at":"2027-01-04T18:25:34Z","pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/1f4aff74328788a649f5e2881b0a243e2c064dcc/pull
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":2,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/labels/2"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:32Z","merge_commit_sha":"1f4aff74328788a649f5e2881b0a243e2c064dcc","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","due_date":null,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","closed_at":"2027-01-04T18:25:32Z","pin_order":0}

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

      0043ref-prefix refs/heads/1a65779ec02c86220d3ec0e72bc57c430e1677a4

      0042ref-prefix refs/tags/1a65779ec02c86220d3ec0e72bc57c430e1677a4

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '00509ad4aa821df006417c408dc712ffda0c42b55334 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"2027-01-04T18:25:30Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/1a65779ec02c86220d3ec0e72bc57c430e1677a4","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:30Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"2027-01-04T18:25:30Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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

      0032want 1a65779ec02c86220d3ec0e72bc57c430e1677a4

      0032want 9ad4aa821df006417c408dc712ffda0c42b55334

      0032have d7128a7b278830a3b17cc8a61ef3afb1a4ca9131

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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA0YmEBUEFDSwAAAAIAAAAImg14nJ2LTQrCMBQG9zlF9oLkP30goguXHuIl
        +YKF1pQQweNb8QbObgZmdEA6DnCcS4UlztmaVKCDJ1Di4qpShEglkNi44zlk0cnrUmwM1cIpeDJm
        csYYsql6jipzsCEkwa/xaF1elzlD3t68bgvkib96wU+Pua1nqSORmqK2Xh7UjtjrOo+Bv2Zxbx0f
        ZeJB0poNeJydjEsKAjEQRPc5Re8F6Ux+HRDRhUsPkU83Dsw4Q4jg8Y14A2tR8B5U9cYMNQSLJtPk
        asmOQhRkkSLiqWj0QRxqG71Te2r87KApkncTGUKfS6xaT5wyksVgR0UUqeMgq/Tqj63BdZkLw+2d
        1n1hOKUvXviHx7KtZ9AhRqSgjYMDjqhh17l3/mus7lvjD4X6QM2aDXicnYvBCgIhEEDvfoX3IBxH
        R4WIOnTsI0Z3pIXdXMSgz2+jP+jd3oM3uoi2ziJOUCNYKskwGnJTqYgQY00CQcD5gElt3OU5NJRQ
        KIpQxClFyuBzZs+2ZnaGxAgFJvKg+DUerevrMhfRtzev2yL6xF+9yE+Ppa1nDSElEwOg1wezo/a6
        zmPIX7O6ty4fQwlAgZoNeJydi0sKAjEQBfc5Re8Fya+TNIjowqWHSDo9ODDjDCGCxzfiDXy7ekX1
        JgJWNFfO5GUygUsRZ4iMlziFiNn64lJF7a3ac5Nnh6EnRmeTs8JYvYk61ZFVZELxJWGgFLRW+dUf
        W4PrMrPA7Z3XfRE45S9e5IdH3tYzmEikUzQO4aDH1HjXuXf5K1b3rckH13dBFJoNeJydi0EKwjAQ
        AO95Re6CbJKN2wURPXj0EZt0FwvWlhDB51vxB85tBqY3VW+orJJjDZSHkEkYsww4AgcpycDGOFYI
        7FZp+uweBCEZHjgYsmasAoULCZUI0VTQMBU0cvLq96X5y2Oq6q9vmdeH+qN89aw/3ddlPvlAzDBQ
        SNnvYMNtdZ56179md1uafgDkHkFhmg14nJ2LSwoCMRAF9zlF7wXJr9NpENGFSw+RTwcHZpwhRPD4
        jngDi7epBzW6CISWmnWBqxNEqlpzDpjRJY+xUY4YWGojVlvq8hyA2ZMpEpnF2Fp9oH2kMdrmtaFG
        NlWbsaj0Go+1w3WeisDtnZZtFjilr17kp8eyLmcwxKwjGYdw0Dtqf5dpDPkrVve1ywd+ekCqmg14
        nJ2LQQoCMRAE73lF7oIkmUwmCyJ68OgjJskEF3bdJUTw+Ub8gX1pqujuTUSjrwxQxQXjClXjU/Xo
        hDmWEJNFE1Km7K3aucmzawKXsBg7Qc1RoBQEA5n9mHhCAgs0qqDiV39sTV+XOYu+vXndF9En/uJF
        fnjM23rWlqbJRLKA+mBG1LDr3Lv8dVb3rckHillAnpoNeJydi0EKwjAQRfc5xewFyWSSZgIiunDp
        ISbpBAutLSGCx7fiDXy79z6/N1WoxORqoqESBuezdb76MPqsjpItMdR94ZHNJk2fHcaIjiVmF5nJ
        CmWMpbAMqJWkZhRfJCGhkVd/rA2u81QUbm9ZtlnhJF+96E+PZV3OgDElyxEpwMHumL0uU+/619nc
        16Yfeh5A1f3vOhFkCUfck6p47/xZQpxAr9IwMDA2AUwwMDAw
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/pulls?state=closed&sort=recentupdate&page=1&limit=50
  response:
    body:
      string: '[{"id":7,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:34Z","merge_commit_sha":"e396facdb60d8e29a2ef7d71f463937dfd70ff49","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"9ad4aa821df006417c408dc712ffda0c42b55334","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"405345c1d9748ec1db92c614b5409ff7bbf09adc","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f4aff74328788a649f5e2881b0a243e2c064dcc","due_date":null,"created_at":"2027-01-04T18:25:33Z","updated_at":"2027-01-04T18:25:34Z","closed_at":"2027-01-04T18:25:34Z","pin_order":0},{"id":6,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":2,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/labels/2"}],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:32Z","merge_commit_sha":"1f4aff74328788a649f5e2881b0a243e2c064dcc","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"9ad4aa821df006417c408dc712ffda0c42b55334","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","due_date":null,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","closed_at":"2027-01-04T18:25:32Z","pin_order":0}]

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

      0032want 9ad4aa821df006417c408dc712ffda0c42b55334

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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA5YWQ0YWE4MjFkZjAwNjQxN2M0MDhkYzcxMmZm
        ZGEwYzQyYjU1MzM0MDAwMTAwMGRwYWNrZmlsZQowMGZjAVBBQ0sAAAACAAAAApoNeJydi00KwjAU
        Bvc5RfaC5D99IKILlx7iJfmChdaUEMHjW/EGzm4GZnRAOg5wnEuFJc7ZmlSggydQ4uKqUoRIJZDY
        uOM5ZNHJ61JsDNXCKXgyZnLGGLKpeo4qc7AhJMGv8WhdXpc5Q97evG4L5Im/esFPj7mtZ6kjkZqi
        tl4e1I7Y6zqPgb9mcW8dH2XiQdKiBHicMzQwMDMxUUjUK6koYTjgfKFm2feepClrtr3OYRTYY1DY
        uNwQoiAJrOD4ZKbw++8D4m9Oe3jtk76+qcjMCRcAZ1EcI8sAeyex0RzzqntN/7Ee1Cri0IIwMDA2
        AaUwMDAw
    headers:
      content-length:
      - '348'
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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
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

      0043ref-prefix refs/heads/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131

      0042ref-prefix refs/tags/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '00509ad4aa821df006417c408dc712ffda0c42b55334 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","created":"2027-01-04T18:25:34Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:34Z"},"message":"Direct\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","sha":"d7128a7b278830a3b17cc8a61ef3afb1a4ca9131","created":"2027-01-04T18:25:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/e396facdb60d8e29a2ef7d71f463937dfd70ff49","sha":"e396facdb60d8e29a2ef7d71f463937dfd70ff49","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/9ad4aa821df006417c408dc712ffda0c42b55334/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/d1b51dd376f3e40e59228422293bf5a70ca6366b/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/189865283806bc9d112eab08407484090ffdeffb/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/1c7c68ee683d986b15bba5a2fba406e0e67a6651/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/732b5d0193fc8e3dd5303ca4c4147573137757d5/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/0a403f4691f49e54ca0b9b7a7b202fea4f43b4f7/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/5b471ce899e12dd46746770582f4017f72ad2b5c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/319fc532832ec5d41708dbbed5c95e4b85698600/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '00509ad4aa821df006417c408dc712ffda0c42b55334 HEAD symref-target:refs/heads/main

        003d9ad4aa821df006417c408dc712ffda0c42b55334 refs/heads/main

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

      0032want 9ad4aa821df006417c408dc712ffda0c42b55334

      0032have d7128a7b278830a3b17cc8a61ef3afb1a4ca9131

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
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA2ZjIBUEFDSwAAAAIAAAAQmg14nJ2LTQrCMBQG9zlF9oLkP30goguXHuIl
        +YKF1pQQweNb8QbObgZmdEA6DnCcS4UlztmaVKCDJ1Di4qpShEglkNi44zlk0cnrUmwM1cIpeDJm
        csYYsql6jipzsCEkwa/xaF1elzlD3t68bgvkib96wU+Pua1nqSORmqK2Xh7UjtjrOo+Bv2Zxbx0f
        ZeJB0poNeJydjEsKAjEQRPc5Re8F6Ux+HRDRhUsPkU83Dsw4Q4jg8Y14A2tR8B5U9cYMNQSLJtPk
        asmOQhRkkSLiqWj0QRxqG71Te2r87KApkncTGUKfS6xaT5wyksVgR0UUqeMgq/Tqj63BdZkLw+2d
        1n1hOKUvXviHx7KtZ9AhRqSgjYMDjqhh17l3/mus7lvjD4X6QM2aDXicnYvBCgIhEEDvfoX3IBxH
        R4WIOnTsI0Z3pIXdXMSgz2+jP+jd3oM3uoi2ziJOUCNYKskwGnJTqYgQY00CQcD5gElt3OU5NJRQ
        KIpQxClFyuBzZs+2ZnaGxAgFJvKg+DUerevrMhfRtzev2yL6xF+9yE+Ppa1nDSElEwOg1wezo/a6
        zmPIX7O6ty4fQwlAgZoNeJydi0sKAjEQBfc5Re8Fya+TNIjowqWHSDo9ODDjDCGCxzfiDXy7ekX1
        JgJWNFfO5GUygUsRZ4iMlziFiNn64lJF7a3ac5Nnh6EnRmeTs8JYvYk61ZFVZELxJWGgFLRW+dUf
        W4PrMrPA7Z3XfRE45S9e5IdH3tYzmEikUzQO4aDH1HjXuXf5K1b3rckH13dBFJoNeJydi0EKwjAQ
        AO95Re6CbJKN2wURPXj0EZt0FwvWlhDB51vxB85tBqY3VW+orJJjDZSHkEkYsww4AgcpycDGOFYI
        7FZp+uweBCEZHjgYsmasAoULCZUI0VTQMBU0cvLq96X5y2Oq6q9vmdeH+qN89aw/3ddlPvlAzDBQ
        SNnvYMNtdZ56179md1uafgDkHkFhmg14nJ2LSwoCMRAF9zlF7wXJr9NpENGFSw+RTwcHZpwhRPD4
        jngDi7epBzW6CISWmnWBqxNEqlpzDpjRJY+xUY4YWGojVlvq8hyA2ZMpEpnF2Fp9oH2kMdrmtaFG
        NlWbsaj0Go+1w3WeisDtnZZtFjilr17kp8eyLmcwxKwjGYdw0Dtqf5dpDPkrVve1ywd+ekCqmg14
        nJ2LQQoCMRAE73lF7oIkmUwmCyJ68OgjJskEF3bdJUTw+Ub8gX1pqujuTUSjrwxQxQXjClXjU/Xo
        hDmWEJNFE1Km7K3aucmzawKXsBg7Qc1RoBQEA5n9mHhCAgs0qqDiV39sTV+XOYu+vXndF9En/uJF
        fnjM23rWlqbJRLKA+mBG1LDr3Lv8dVb3rckHillAnpoNeJydi0EKwjAQRfc5xewFyWSSZgIiunDp
        ISbpBAutLSGCx7fiDXy79z6/N1WoxORqoqESBuezdb76MPqsjpItMdR94ZHNJk2fHcaIjiVmF5nJ
        CmWMpbAMqJWkZhRfJCGhkVd/rA2u81QUbm9ZtlnhJF+96E+PZV3OgDElyxEpwMHumL0uU+/619nc
        16Yfeh5A1aIEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhjUNi43BCiIAms4PhkpvD7
        7wPib057eO2Tvr6pyMwJFwBnURwjogR4nDM0MDAzMVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ
        2LjcEKIgCawg6adrqeCPyo7s7UU9M/IfcvOdyz4NAF2CG3+iBHicMzQwMDMxUUjUK6koYTjgfKFm
        2feepClrtr3OYRTYY1DYuNwQoiAJrKBCOEM+2vGAhknMMi3tx2W7nnPXJwIAPXAZQaIEeJwzNDAw
        MzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhjUNi43BCiIAmsYD9v+2ppbb6DC6Usiy+1RDs52k5P
        BwBFMRkkogR4nDM0MDAzMVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ2LjcEKIgCazgicPTE04R
        manLf5ffu6V3KiNRWz4YAGpuG6OiBHicMzQwMDMxUUjUK6koYTjgfKFm2feepClrtr3OYRTYY1DY
        uNwQoiAJrOCGmt3LNtYplxqyef9K/xUP6uZetAQAVugao6IEeJwzNDAwMzFRSNQrqShhOOB8oWbZ
        956kKWu2vc5hFNhjUNi43BCiIAmsIGwZq8yiDdos7yddFeWZ943BwWbjPQBHCRnvogR4nDM0MDAz
        MVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ2LjcEKIgCazgkDqHScrvWT+mxky4NMm95F3A6q3u
        AFylG9YucOhRHRJKONlBYKy6WNCgLQnfMDAwNgGCMDAwMA==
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/4e7c098cd0b88c223c2c827599ae4d1d0e61210c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 12, head_branch: , base_branch: ]","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/commits/1f4aff74328788a649f5e2881b0a243e2c064dcc/pull
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":2,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/labels/2"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:32Z","merge_commit_sha":"1f4aff74328788a649f5e2881b0a243e2c064dcc","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"9ad4aa821df006417c408dc712ffda0c42b55334","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"4e7c098cd0b88c223c2c827599ae4d1d0e61210c","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","due_date":null,"created_at":"2027-01-04T18:25:31Z","updated_at":"2027-01-04T18:25:32Z","closed_at":"2027-01-04T18:25:32Z","pin_order":0}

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

      0043ref-prefix refs/heads/1a65779ec02c86220d3ec0e72bc57c430e1677a4

      0042ref-prefix refs/tags/1a65779ec02c86220d3ec0e72bc57c430e1677a4

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:34819/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '00509ad4aa821df006417c408dc712ffda0c42b55334 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"2027-01-04T18:25:30Z","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1/commit/1a65779ec02c86220d3ec0e72bc57c430e1677a4","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/commits/1a65779ec02c86220d3ec0e72bc57c430e1677a4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:30Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/git/trees/1a65779ec02c86220d3ec0e72bc57c430e1677a4","sha":"1a65779ec02c86220d3ec0e72bc57c430e1677a4","created":"2027-01-04T18:25:30Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/pulls?state=closed&sort=recentupdate&page=1&limit=50
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"Text","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:34819/alice/t10a93b0-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:34819/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
