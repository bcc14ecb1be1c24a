interactions:
- request:
    body: '{"name":"t10a93b0-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5578ccbff170151f4f036f240512750700ef7bd2","last_commit_sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","last_committer_date":"2027-01-04T21:08:07Z","last_author_date":"2027-01-04T21:08:07Z","type":"file","size":63,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkK","target":null,"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/blobs/5578ccbff170151f4f036f240512750700ef7bd2","download_url":"http://127.0.0.1:40153/alice/t10a93b0-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=main","git":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/blobs/5578ccbff170151f4f036f240512750700ef7bd2","html":"http://127.0.0.1:40153/alice/t10a93b0-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/d010ce60562a5d0e46bcdc970a0068e3072def4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:07Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/ae97dd2a0c7d4702ace5baa02cc190f0c9a07488","sha":"ae97dd2a0c7d4702ace5baa02cc190f0c9a07488","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d010ce60562a5d0e46bcdc970a0068e3072def4f","message":"Initial
        commit\n","url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/d010ce60562a5d0e46bcdc970a0068e3072def4f","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:08:07Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits?sha=main&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"2027-01-04T21:08:07Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/d010ce60562a5d0e46bcdc970a0068e3072def4f","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:07Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"2027-01-04T21:08:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":{"total":9,"additions":9,"deletions":0}}]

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/info/refs?service=git-upload-pack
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f.diff
  response:
    body:
      string: "commit d010ce60562a5d0e46bcdc970a0068e3072def4f\nAuthor: Alice Example
        <alice@example.com>\nDate:   Mon Jan 4 21:08:07 2027 +0000\n\n    Initial
        commit\n\ndiff --git a/a.txt b/a.txt\nnew file mode 100644\nindex 0000000..5578ccb\n---
        /dev/null\n+++ b/a.txt\n@@ -0,0 +1,9 @@\n+line 1\n+line 2\n+line 3\n+line
        4\n+line 5\n+line 6\n+line 7\n+line 8\n+line 9\n"
    headers:
      content-length:
      - '334'
      content-type:
      - text/plain; charset=utf-8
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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050d010ce60562a5d0e46bcdc970a0068e3072def4f HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","last_commit_sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","last_committer_date":"2027-01-04T21:08:08Z","last_author_date":"2027-01-04T21:08:08Z","type":"file","size":60,"encoding":"base64","content":"bGluZSAxCnR3bwpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkK","target":null,"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=feature","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/src/branch/feature/a.txt","git_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/blobs/8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","download_url":"http://127.0.0.1:40153/alice/t10a93b0-1/raw/branch/feature/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=feature","git":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/blobs/8f268d54a0a5e57e7e464a2a8c038a7429a79ebc","html":"http://127.0.0.1:40153/alice/t10a93b0-1/src/branch/feature/a.txt"}}],"commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/532911bdd7843f602d3e5ee4cfd7f84dc620de33","sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/532911bdd7843f602d3e5ee4cfd7f84dc620de33","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:08Z"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/ed0a066b1c8b6e52bc73240ea3ff214d548db89f","sha":"ed0a066b1c8b6e52bc73240ea3ff214d548db89f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d010ce60562a5d0e46bcdc970a0068e3072def4f","due_date":null,"created_at":"2027-01-04T21:08:09Z","updated_at":"2027-01-04T21:08:10Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/labels
  response:
    body:
      string: '{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/labels/1"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/issues/1/labels
  response:
    body:
      string: '[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/labels/1"}]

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/pulls/1/merge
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"c043d07ca6f78c6294acb6eb6c0110bc307181a7","last_commit_sha":"d62ee575601497827aaa9d2f7ff1bc92ba97f3c2","last_committer_date":"2027-01-04T21:08:13Z","last_author_date":"2027-01-04T21:08:13Z","type":"file","size":59,"encoding":"base64","content":"bGluZSAxCnR3bwpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmVpZ2h0CmxpbmUgOQo=","target":null,"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=other","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/src/branch/other/a.txt","git_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/blobs/c043d07ca6f78c6294acb6eb6c0110bc307181a7","download_url":"http://127.0.0.1:40153/alice/t10a93b0-1/raw/branch/other/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents/a.txt?ref=other","git":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/blobs/c043d07ca6f78c6294acb6eb6c0110bc307181a7","html":"http://127.0.0.1:40153/alice/t10a93b0-1/src/branch/other/a.txt"}}],"commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d62ee575601497827aaa9d2f7ff1bc92ba97f3c2","sha":"d62ee575601497827aaa9d2f7ff1bc92ba97f3c2","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/d62ee575601497827aaa9d2f7ff1bc92ba97f3c2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:13Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:13Z"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/9e7d29af19f46fce0723a13ed5478551a01967f9","sha":"9e7d29af19f46fce0723a13ed5478551a01967f9","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/af0787fbd62f4258b71b4e6a0ba377c3d3d9440b","sha":"af0787fbd62f4258b71b4e6a0ba377c3d3d9440b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"9e7d29af19f46fce0723a13ed5478551a01967f9","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"d62ee575601497827aaa9d2f7ff1bc92ba97f3c2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"9e7d29af19f46fce0723a13ed5478551a01967f9","due_date":null,"created_at":"2027-01-04T21:08:14Z","updated_at":"2027-01-04T21:08:15Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/pulls/2/merge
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","last_committer_date":"2027-01-04T21:08:18Z","last_author_date":"2027-01-04T21:08:18Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents/b.txt?ref=main","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/src/branch/main/b.txt","git_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:40153/alice/t10a93b0-1/raw/branch/main/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/contents/b.txt?ref=main","git":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:40153/alice/t10a93b0-1/src/branch/main/b.txt"}}],"commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/f24108b78fc48b3dec3503f3dea0691e36efdfe0","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/f24108b78fc48b3dec3503f3dea0691e36efdfe0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:18Z"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/56100008f3aa78cb9548c3c117e81f52c6e8e596","sha":"56100008f3aa78cb9548c3c117e81f52c6e8e596","created":"0001-01-01T00:00:00Z"}],"message":"Direct\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/e26f95bc66e3bdddd20f8eade9458ea5f61446cf","sha":"e26f95bc66e3bdddd20f8eade9458ea5f61446cf","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050f24108b78fc48b3dec3503f3dea0691e36efdfe0 HEAD symref-target:refs/heads/main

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

      0032want f24108b78fc48b3dec3503f3dea0691e36efdfe0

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAzOTgBUEFDSwAAAAIAAAAJnQ14nJ2MUQrCMBBE/3OK/AvStMl2F6Qo6EHS
        7QQLrS0hgsc3xRv4foY3MFMyYNFSkjAqEbpxqrRNYsQJ4kPNkMh5T5rMHjNexQZyTYVTF2PPOkrw
        rJ0614NdCq0SGEHIxHd5btnelllhH5+47gvsJR56xU/Puq2Ddb1II8TC9nRcm9qucyn4a2zuc4YW
        8wUVHEKmlw54nJ2LSwrCMBBA9znFgBtFkPynAyK68ASeYJJMtNDaUiJ4fCvewLd7D15bRICrxg5r
        KtFWb0OX0CQvkXVih5hdcYW810nNvMizAQkWS1wNVR9rFo3WsXFSgscuBMPaUMRKil/tMS1wGfos
        cH3zOA8CR/7qWX56yNN4AoNEmmJHEfZ6Ra117FuTv2Z1m2UYQPr7o8F2Y3fqA0prRKaeE3icnYxL
        SgUxFETnvYoLDp4iyM2n8wERRRy6iCS38l5D/4xpcPk+EVyANTvFqeoNIAgndi6rErLDqHPxRltG
        MrVqZWW0QXKIddhTw9pJWHGB49HpNArDulykRH99YRdg2GtBtX/+aHRUKov4YE11rMVgBGyp4muw
        UpxmgTFDOvpla/QyTwX09pWWfQY9ph98xi8+lG15IuVj5OhCVHTP1wzXdpl6x7/GwzvaGbQf80wN
        Hwc+O51eL2k940S3N+qOatsWqkj9aKBp7RstaVqHb0c2YQHhAoBVeJzbx3SXcULcxD5DJguLiQet
        BS0sFLQNgICLyzkjMS89lQsAuhMJzJULeJydjEEKAjEQBO95xdwFmQ2rkwERPXjwGe1kxEDiyhLB
        57uyP7BuVdDdZ3eCq+QcwSZ5FI4w390AjmaD8p1NwTKmFPDuj2mmcy3mdPmgvarTAT89+apbm9qR
        BlFl3acktOGFsNRWeve/xuH6LL2g0voSvhniOBeiBHicMzQwMDMxUUjUK6koYTjgfKFm2feepClr
        tr3OYRTYY1DYuNwQoiAJrCD5xu0rPMoheiVskcvFungeC/ct9wAATJUZb6ECeJwzNDAwMzFRSNQr
        qShhOOB8oWbZ956kKWu2vc5hFNhjUNi4HADOtA38oQJ4nDM0MDAzMVFI1CupKGHoV+sNWbD0aV2d
        m5dWD3NXiebyeXsAtWMMbKECeJwzNDAwMzFRSNQrqShhCK04s/9jgai8P3O+CqtQKTvD++pLAKn5
        CuDqgVqPguE2nMUKbD5Bt2mee3i7MDAwNgFyMDAwMA==
    headers:
      content-length:
      - '943'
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

      0032want f24108b78fc48b3dec3503f3dea0691e36efdfe0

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmMjQxMDhiNzhmYzQ4YjNkZWMzNTAzZjNkZWEw
        NjkxZTM2ZWZkZmUwMDAwMTAwMGRwYWNrZmlsZQowMTJiAVBBQ0sAAAACAAAAA50NeJydjFEKwjAQ
        RP9zivwL0rTJdhekKOhB0u0EC60tIYLHN8Ub+H6GNzBTMmDRUpIwKhG6caq0TWLECeJDzZDIeU+a
        zB4zXsUGck2FUxdjzzpK8KydOteDXQqtEhhByMR3eW7Z3pZZYR+fuO4L7CUeesVPz7qtg3W9SCPE
        wvZ0XJvarnMp+Gts7nOGFvMFFRxCpqIEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhj
        UNi43BCiIAmsIPnG7Ss8yiF6JWyRy8W6eB4L9y33AABMlRlvuwN4nMvJzEtVMOQqKc/nygExjSGU
        CYQyhVBmEMqcKzUzPaMEwrHkAgAd8xGxDLTLf2AccxObZggK+2TDeu0gZjAwMDYBYzAwMDA=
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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/532911bdd7843f602d3e5ee4cfd7f84dc620de33/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/9e7d29af19f46fce0723a13ed5478551a01967f9/pull
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:08:12Z","merge_commit_sha":"9e7d29af19f46fce0723a13ed5478551a01967f9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d010ce60562a5d0e46bcdc970a0068e3072def4f","due_date":null,"created_at":"2027-01-04T21:08:09Z","updated_at":"2027-01-04T21:08:13Z","closed_at":"2027-01-04T21:08:12Z","pin_order":0}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/56100008f3aa78cb9548c3c117e81f52c6e8e596/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:08:17Z","merge_commit_sha":"56100008f3aa78cb9548c3c117e81f52c6e8e596","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"d62ee575601497827aaa9d2f7ff1bc92ba97f3c2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"9e7d29af19f46fce0723a13ed5478551a01967f9","due_date":null,"created_at":"2027-01-04T21:08:14Z","updated_at":"2027-01-04T21:08:17Z","closed_at":"2027-01-04T21:08:17Z","pin_order":0}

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050f24108b78fc48b3dec3503f3dea0691e36efdfe0 HEAD symref-target:refs/heads/main

        003df24108b78fc48b3dec3503f3dea0691e36efdfe0 refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/532911bdd7843f602d3e5ee4cfd7f84dc620de33/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/9e7d29af19f46fce0723a13ed5478551a01967f9/pull
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:08:12Z","merge_commit_sha":"9e7d29af19f46fce0723a13ed5478551a01967f9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d010ce60562a5d0e46bcdc970a0068e3072def4f","due_date":null,"created_at":"2027-01-04T21:08:09Z","updated_at":"2027-01-04T21:08:13Z","closed_at":"2027-01-04T21:08:12Z","pin_order":0}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/532911bdd7843f602d3e5ee4cfd7f84dc620de33/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits?sha=532911bdd7843f602d3e5ee4cfd7f84dc620de33&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/532911bdd7843f602d3e5ee4cfd7f84dc620de33","sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","created":"2027-01-04T21:08:08Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/532911bdd7843f602d3e5ee4cfd7f84dc620de33","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/532911bdd7843f602d3e5ee4cfd7f84dc620de33","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:08Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/532911bdd7843f602d3e5ee4cfd7f84dc620de33","sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","created":"2027-01-04T21:08:08Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=532911bdd7843f602d3e5ee4cfd7f84dc620de33&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=532911bdd7843f602d3e5ee4cfd7f84dc620de33&stat=true&verification=false>;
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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050f24108b78fc48b3dec3503f3dea0691e36efdfe0 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/532911bdd7843f602d3e5ee4cfd7f84dc620de33.diff
  response:
    body:
      string: "diff --git a/a.txt b/a.txt\nindex 5578ccb..8f268d5 100644\n--- a/a.txt\n+++
        b/a.txt\n@@ -1,5 +1,5 @@\n line 1\n-line 2\n+two\n line 3\n line 4\n line
        5\n"
    headers:
      content-length:
      - '142'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/9e7d29af19f46fce0723a13ed5478551a01967f9/pull
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:08:12Z","merge_commit_sha":"9e7d29af19f46fce0723a13ed5478551a01967f9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d010ce60562a5d0e46bcdc970a0068e3072def4f","due_date":null,"created_at":"2027-01-04T21:08:09Z","updated_at":"2027-01-04T21:08:13Z","closed_at":"2027-01-04T21:08:12Z","pin_order":0}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits?sha=56100008f3&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/56100008f3aa78cb9548c3c117e81f52c6e8e596","sha":"56100008f3aa78cb9548c3c117e81f52c6e8e596","created":"2027-01-04T21:08:16Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/56100008f3aa78cb9548c3c117e81f52c6e8e596","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/56100008f3aa78cb9548c3c117e81f52c6e8e596","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:16Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:16Z"},"message":"Spell
        eight (#2)\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/56100008f3aa78cb9548c3c117e81f52c6e8e596","sha":"56100008f3aa78cb9548c3c117e81f52c6e8e596","created":"2027-01-04T21:08:16Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/9e7d29af19f46fce0723a13ed5478551a01967f9","sha":"9e7d29af19f46fce0723a13ed5478551a01967f9","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=56100008f3&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=4&sha=56100008f3&stat=true&verification=false>;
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/56100008f3aa78cb9548c3c117e81f52c6e8e596.diff
  response:
    body:
      string: "diff --git a/a.txt b/a.txt\nindex 8f268d5..c043d07 100644\n--- a/a.txt\n+++
        b/a.txt\n@@ -5,5 +5,5 @@ line 4\n line 5\n line 6\n line 7\n-line 8\n+eight\n
        line 9\n"
    headers:
      content-length:
      - '151'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/56100008f3aa78cb9548c3c117e81f52c6e8e596/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:08:17Z","merge_commit_sha":"56100008f3aa78cb9548c3c117e81f52c6e8e596","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"d62ee575601497827aaa9d2f7ff1bc92ba97f3c2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"9e7d29af19f46fce0723a13ed5478551a01967f9","due_date":null,"created_at":"2027-01-04T21:08:14Z","updated_at":"2027-01-04T21:08:17Z","closed_at":"2027-01-04T21:08:17Z","pin_order":0}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/f24108b78fc48b3dec3503f3dea0691e36efdfe0/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits?sha=f24108b78fc48b3dec3503f3dea0691e36efdfe0&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/f24108b78fc48b3dec3503f3dea0691e36efdfe0","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","created":"2027-01-04T21:08:18Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/f24108b78fc48b3dec3503f3dea0691e36efdfe0","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/f24108b78fc48b3dec3503f3dea0691e36efdfe0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:18Z"},"message":"Direct\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/f24108b78fc48b3dec3503f3dea0691e36efdfe0","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","created":"2027-01-04T21:08:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/56100008f3aa78cb9548c3c117e81f52c6e8e596","sha":"56100008f3aa78cb9548c3c117e81f52c6e8e596","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=2&sha=f24108b78fc48b3dec3503f3dea0691e36efdfe0&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits?files=false&limit=1&page=5&sha=f24108b78fc48b3dec3503f3dea0691e36efdfe0&stat=true&verification=false>;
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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050f24108b78fc48b3dec3503f3dea0691e36efdfe0 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/f24108b78fc48b3dec3503f3dea0691e36efdfe0.diff
  response:
    body:
      string: 'diff --git a/b.txt b/b.txt

        new file mode 100644

        index 0000000..63d8dbd

        --- /dev/null

        +++ b/b.txt

        @@ -0,0 +1 @@

        +b

        \ No newline at end of file

        '
    headers:
      content-length:
      - '142'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0043ref-prefix refs/heads/d010ce60562a5d0e46bcdc970a0068e3072def4f

      0042ref-prefix refs/tags/d010ce60562a5d0e46bcdc970a0068e3072def4f

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '0050f24108b78fc48b3dec3503f3dea0691e36efdfe0 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"2027-01-04T21:08:07Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/d010ce60562a5d0e46bcdc970a0068e3072def4f","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:07Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"2027-01-04T21:08:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/f24108b78fc48b3dec3503f3dea0691e36efdfe0/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/532911bdd7843f602d3e5ee4cfd7f84dc620de33/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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

      0032want f24108b78fc48b3dec3503f3dea0691e36efdfe0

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmMjQxMDhiNzhmYzQ4YjNkZWMzNTAzZjNkZWEw
        NjkxZTM2ZWZkZmUwMDAwMTAwMGRwYWNrZmlsZQowMTA4AVBBQ0sAAAACAAAAA50NeJydjFEKwjAQ
        RP9zivwL0rTJdhekKOhB0u0EC60tIYLHN8Ub+H6GNzBTMmDRUpIwKhG6caq0TWLECeJDzZDIeU+a
        zB4zXsUGck2FUxdjzzpK8KydOteDXQqtEhhByMR3eW7Z3pZZYR+fuO4L7CUeesVPz7qtg3W9SCPE
        wvZ0XJvarnMp+Gts7nOGFvMFFRxCpqIEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhj
        UNi43BCiIAmsIPnG7Ss8yiF6JWyRy8W6eB4L9y33AABMlRlvMXicSwIAAGMAYx2ZohzstNGO/GmT
        rpqacoC6/AowMDA2AXkwMDAw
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/56100008f3aa78cb9548c3c117e81f52c6e8e596/pull
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:08:17Z","merge_commit_sha":"56100008f3aa78cb9548c3c117e81f52c6e8e596","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"d62ee575601497827aaa9d2f7ff1bc92ba97f3c2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"9e7d29af19f46fce0723a13ed5478551a01967f9","due_date":null,"created_at":"2027-01-04T21:08:14Z","updated_at":"2027-01-04T21:08:17Z","closed_at":"2027-01-04T21:08:17Z","pin_order":0}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/9e7d29af19f46fce0723a13ed5478551a01967f9/pull
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:08:12Z","merge_commit_sha":"9e7d29af19f46fce0723a13ed5478551a01967f9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d010ce60562a5d0e46bcdc970a0068e3072def4f","due_date":null,"created_at":"2027-01-04T21:08:09Z","updated_at":"2027-01-04T21:08:13Z","closed_at":"2027-01-04T21:08:12Z","pin_order":0}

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

      0043ref-prefix refs/heads/d010ce60562a5d0e46bcdc970a0068e3072def4f

      0042ref-prefix refs/tags/d010ce60562a5d0e46bcdc970a0068e3072def4f

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '005042d9356f35607f649ce5e77249cdb60b374dda8b HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"2027-01-04T21:08:07Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/d010ce60562a5d0e46bcdc970a0068e3072def4f","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:07Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"2027-01-04T21:08:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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

      0032want 42d9356f35607f649ce5e77249cdb60b374dda8b

      0032want d010ce60562a5d0e46bcdc970a0068e3072def4f

      0032have f24108b78fc48b3dec3503f3dea0691e36efdfe0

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA0YjUBUEFDSwAAAAIAAAAImg14nJ2LSwrCMBBA9znF7AWZfJsBEV249BCT
        zBQLrS0hgse34g18u/fg9aYKgZMGrjKqJ67VuyJqUySlwhJGRNKBJJHZuOmzA46u1GyFBX3M7MiX
        ILlGcSg5BBs9+qwUDb/6Y21wnaeqcHvzss0KJ/7qRX96rOtyBjsQISVCBwfcMXtdpt71r9nc16Yf
        bNtB05oNeJydi0sKwjAQQPc5xewFmfwTENGFSw8xSWaw0NoSInh8K97At3sP3ujM0GJ0aEsyvtXi
        U8yCLFJFQqoaQxSP2uXg1UadnwN8sNE21MEKe1fImpQaVUOFI+msdTAGSZyi13isHa7zVBlub1q2
        meFEX73wT491Xc6gY86YQ0YDB9xRe12mMfivWd3Xzh+eS0Dhmg14nJ2LSwoCMRAF9zlF9oKk0/k1
        iOjCpYfoSTo4MOMMIYLHN+INrF0V7/Umoq2ziAVqAhsyGUYTXMkVEVKqJBAFnI9Iaucmz65ZYExL
        AE5cHFRXMUxoJ0i+muwDZG9DjKL41R9b09dlzqJvb173RfSJv3qRnx7ztp41RCJDgYzVBzNQo65z
        7/LXWd23Jh8HLEAZmg14nJ2LwQrCMBAF7/mK3AXZpGm2CyJ68OhHbJJXLLS2hAh+vhX/wLnNwLQK
        WA/KJasEjC7mlNA5ERfAY+RefUjdUHoK3mxa8Wy2g/bCnDhCREuJRMmrJM7DmCg7dqoyMIy+2mOt
        9jpPGfb21mWbYU/61Qt+eszrcraORUiikLcH2jF7XabW8Nds7mvFB0JQQdmaDXicnYtBCsIwEADv
        eUXuguymibsLInrw6CPWZIOF1pYQwedb8QfObQamNzNfo4lpChkpMSZSiUk5FhDU+1ChllAyoLhV
        mz27Z+KkRYfAhBVZqwkZ0FClZKyZAotk5uj01R9L85dpzOavb53XyfxRv3q2n+7zMp88kgjIQSD4
        HWy4rc5j7/bX7G5Lsw/SFUE3mg14nJ2LTQrCMBQG9zlF9oK8pPnpByK6cOkh8vMeFlpbQgSPb8Ub
        OLsZmN6YdZAkdgioA3sfKxFy8NkPyflRYh59AFeJUFtq/OxaqoOpLmIkAyZvpcKhEKwURyVlEImx
        UOnVH2vT13kqrG/vtGwz61P66oV/eizrctYmAoQAsvpAO2qvy9Q7/zWr+9r4A5pQQNmaDXicnYtL
        CsJADED3c4rsBUnT+TQgoguXHiLNZLDQ2jKM4PGteAPf7j14rZpB8EX6vhhFpJwK+rH4QCYy5DiM
        XcA4alLfuU2qPRtkLiIcKXNOyaNiyJTM+xg0Jy0DIfdkzE5e7bFWuM6TGtzesmyzwUm+erGfHnVd
        ztAlZuTISHDAHbfXZWrN/prdfa32Ae3iQU2aDXicnYtLCgIxEET3OUXvBemkk0wCIrpw6SHy6caB
        GWcIETy+EW9greq9onpjBqFARiJ5Ie2MzWisWFdtZkMRy+RkLKEGtafGzw5irMaQpyDFhkyVCzkk
        GSWhj5rJs1RhVOnVH1uD6zIXhts7rfvCcEpfvPAPj2Vbz6CnGDH6iAYOOKKGXefe+a+zum+NP7ju
        QUxN30ocvCRrcRAqEsYT1uMf7trqMDAwNgGJMDAwMA==
    headers:
      content-length:
      - '1228'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/pulls?state=closed&sort=recentupdate&page=1&limit=50
  response:
    body:
      string: '[{"id":2,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Spell
        eight","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/2.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:08:17Z","merge_commit_sha":"56100008f3aa78cb9548c3c117e81f52c6e8e596","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"42d9356f35607f649ce5e77249cdb60b374dda8b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"other","ref":"other","sha":"d62ee575601497827aaa9d2f7ff1bc92ba97f3c2","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"9e7d29af19f46fce0723a13ed5478551a01967f9","due_date":null,"created_at":"2027-01-04T21:08:14Z","updated_at":"2027-01-04T21:08:17Z","closed_at":"2027-01-04T21:08:17Z","pin_order":0},{"id":1,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:08:12Z","merge_commit_sha":"9e7d29af19f46fce0723a13ed5478551a01967f9","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"42d9356f35607f649ce5e77249cdb60b374dda8b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d010ce60562a5d0e46bcdc970a0068e3072def4f","due_date":null,"created_at":"2027-01-04T21:08:09Z","updated_at":"2027-01-04T21:08:13Z","closed_at":"2027-01-04T21:08:12Z","pin_order":0}]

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

      0032want 42d9356f35607f649ce5e77249cdb60b374dda8b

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA0MmQ5MzU2ZjM1NjA3ZjY0OWNlNWU3NzI0OWNk
        YjYwYjM3NGRkYThiMDAwMTAwMGRwYWNrZmlsZQowMGZjAVBBQ0sAAAACAAAAApoNeJydi0sKwjAQ
        QPc5xewFmXybARFduPQQk8wUC60tIYLHt+INfLv34PWmCoGTBq4yqieu1bsialMkpcISRkTSgSSR
        2bjpswOOrtRshQV9zOzIlyC5RnEoOQQbPfqsFA2/+mNtcJ2nqnB787LNCif+6kV/eqzrcgY7ECEl
        QgcH3DF7Xabe9a/Z3NemH2zbQdOiBHicMzQwMDMxUUjUK6koYTjgfKFm2feepClrtr3OYRTYY1DY
        uNwQoiAJrOD4ZKbw++8D4m9Oe3jtk76+qcjMCRcAZ1EcIzxzkWbZp0k052sdf/ltuzRUFT4wMDA2
        ASUwMDAw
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

      0032want 42d9356f35607f649ce5e77249cdb60b374dda8b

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA0MmQ5MzU2ZjM1NjA3ZjY0OWNlNWU3NzI0OWNk
        YjYwYjM3NGRkYThiMDAwMTAwMGRwYWNrZmlsZQowMTA2AVBBQ0sAAAACAAAAA5oNeJydi0sKwjAQ
        QPc5xewFmXybARFduPQQk8wUC60tIYLHt+INfLv34PWmCoGTBq4yqieu1bsialMkpcISRkTSgSSR
        2bjpswOOrtRshQV9zOzIlyC5RnEoOQQbPfqsFA2/+mNtcJ2nqnB787LNCif+6kV/eqzrcgY7ECEl
        QgcH3DF7Xabe9a/Z3NemH2zbQdOiBHicMzQwMDMxUUjUK6koYTjgfKFm2feepClrtr3OYRTYY1DY
        uNwQoiAJrOD4ZKbw++8D4m9Oe3jtk76+qcjMCRcAZ1EcIzF4nDMHAAA4ADgZEiHAMLt06gGX6PLD
        FS9UH2iLMDAwNgHyMDAwMA==
    headers:
      content-length:
      - '358'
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

      0043ref-prefix refs/heads/f24108b78fc48b3dec3503f3dea0691e36efdfe0

      0042ref-prefix refs/tags/f24108b78fc48b3dec3503f3dea0691e36efdfe0

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '005042d9356f35607f649ce5e77249cdb60b374dda8b HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/f24108b78fc48b3dec3503f3dea0691e36efdfe0?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/f24108b78fc48b3dec3503f3dea0691e36efdfe0","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","created":"2027-01-04T21:08:18Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/f24108b78fc48b3dec3503f3dea0691e36efdfe0","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/f24108b78fc48b3dec3503f3dea0691e36efdfe0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:18Z"},"message":"Direct\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/f24108b78fc48b3dec3503f3dea0691e36efdfe0","sha":"f24108b78fc48b3dec3503f3dea0691e36efdfe0","created":"2027-01-04T21:08:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/56100008f3aa78cb9548c3c117e81f52c6e8e596","sha":"56100008f3aa78cb9548c3c117e81f52c6e8e596","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/0f2bc81dad0358a293b4d8c5d20d844153038e95/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/fd491d4798019e052fd949c092fc40cab900f129/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/8785ada32871f18afe97e073f9dc1fc72899c884/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/ae1812d61a8ad41f4f36b32b185f0c561c52677e/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/56373d0163fe54ba3288dac2abe7a19116220af4/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/d9faa962d9d7740c05d27e4465cd7cf820932e99/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/42d9356f35607f649ce5e77249cdb60b374dda8b/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/3ea5977b76e99add600b2a9b7c8fb0c171aa987e/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '005042d9356f35607f649ce5e77249cdb60b374dda8b HEAD symref-target:refs/heads/main

        003d42d9356f35607f649ce5e77249cdb60b374dda8b refs/heads/main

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

      0032want 42d9356f35607f649ce5e77249cdb60b374dda8b

      0032have f24108b78fc48b3dec3503f3dea0691e36efdfe0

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
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA2ZWQBUEFDSwAAAAIAAAAQmg14nJ2LSwrCMBBA9znF7AWZfJsBEV249BCT
        zBQLrS0hgse34g18u/fg9aYKgZMGrjKqJ67VuyJqUySlwhJGRNKBJJHZuOmzA46u1GyFBX3M7MiX
        ILlGcSg5BBs9+qwUDb/6Y21wnaeqcHvzss0KJ/7qRX96rOtyBjsQISVCBwfcMXtdpt71r9nc16Yf
        bNtB05oNeJydi0sKwjAQQPc5xewFmfwTENGFSw8xSWaw0NoSInh8K97At3sP3ujM0GJ0aEsyvtXi
        U8yCLFJFQqoaQxSP2uXg1UadnwN8sNE21MEKe1fImpQaVUOFI+msdTAGSZyi13isHa7zVBlub1q2
        meFEX73wT491Xc6gY86YQ0YDB9xRe12mMfivWd3Xzh+eS0Dhmg14nJ2LSwoCMRAF9zlF9oKk0/k1
        iOjCpYfoSTo4MOMMIYLHN+INrF0V7/Umoq2ziAVqAhsyGUYTXMkVEVKqJBAFnI9Iaucmz65ZYExL
        AE5cHFRXMUxoJ0i+muwDZG9DjKL41R9b09dlzqJvb173RfSJv3qRnx7ztp41RCJDgYzVBzNQo65z
        7/LXWd23Jh8HLEAZmg14nJ2LwQrCMBAF7/mK3AXZpGm2CyJ68OhHbJJXLLS2hAh+vhX/wLnNwLQK
        WA/KJasEjC7mlNA5ERfAY+RefUjdUHoK3mxa8Wy2g/bCnDhCREuJRMmrJM7DmCg7dqoyMIy+2mOt
        9jpPGfb21mWbYU/61Qt+eszrcraORUiikLcH2jF7XabW8Nds7mvFB0JQQdmaDXicnYtBCsIwEADv
        eUXuguymibsLInrw6CPWZIOF1pYQwedb8QfObQamNzNfo4lpChkpMSZSiUk5FhDU+1ChllAyoLhV
        mz27Z+KkRYfAhBVZqwkZ0FClZKyZAotk5uj01R9L85dpzOavb53XyfxRv3q2n+7zMp88kgjIQSD4
        HWy4rc5j7/bX7G5Lsw/SFUE3mg14nJ2LTQrCMBQG9zlF9oK8pPnpByK6cOkh8vMeFlpbQgSPb8Ub
        OLsZmN6YdZAkdgioA3sfKxFy8NkPyflRYh59AFeJUFtq/OxaqoOpLmIkAyZvpcKhEKwURyVlEImx
        UOnVH2vT13kqrG/vtGwz61P66oV/eizrctYmAoQAsvpAO2qvy9Q7/zWr+9r4A5pQQNmaDXicnYtL
        CsJADED3c4rsBUnT+TQgoguXHiLNZLDQ2jKM4PGteAPf7j14rZpB8EX6vhhFpJwK+rH4QCYy5DiM
        XcA4alLfuU2qPRtkLiIcKXNOyaNiyJTM+xg0Jy0DIfdkzE5e7bFWuM6TGtzesmyzwUm+erGfHnVd
        ztAlZuTISHDAHbfXZWrN/prdfa32Ae3iQU2aDXicnYtLCgIxEET3OUXvBemkk0wCIrpw6SHy6caB
        GWcIETy+EW9greq9onpjBqFARiJ5Ie2MzWisWFdtZkMRy+RkLKEGtafGzw5irMaQpyDFhkyVCzkk
        GSWhj5rJs1RhVOnVH1uD6zIXhts7rfvCcEpfvPAPj2Vbz6CnGDH6iAYOOKKGXefe+a+zum+NP7ju
        QUyiBHicMzQwMDMxUUjUK6koYTjgfKFm2feepClrtr3OYRTYY1DYuNwQoiAJrOD4ZKbw++8D4m9O
        e3jtk76+qcjMCRcAZ1EcI6IEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhjUNi43BCi
        IAmsIOmna6ngj8qO7O1FPTPyH3Lzncs+DQBdght/ogR4nDM0MDAzMVFI1CupKGE44HyhZtn3nqQp
        a7a9zmEU2GNQ2LjcEKIgCaygQjhDPtrxgIZJzDIt7cdlu55z1ycCAD1wGUGiBHicMzQwMDMxUUjU
        K6koYTjgfKFm2feepClrtr3OYRTYY1DYuNwQoiAJrGA/b/tqaW2+gwulLIsvtUQ7OdpOTwcARTEZ
        JKIEeJwzNDAwMzFRSNQrqShhOOB8oWbZ956kKWu2vc5hFNhjUNi43BCiIAms4InD0xNOEZmpy3+X
        37uldyojUVs+GABqbhujogR4nDM0MDAzMVFI1CupKGE44HyhZtn3nqQpa7a9zmEU2GNQ2LjcEKIg
        CazghprdyzbWKZcasnn/Sv8VD+rmXrQEAFboGqOiBHicMzQwMDMxUUjUK6koYTjgfKFm2feepClr
        tr3OYRTYY1DYuNwQoiAJrCBsGavMog3aLO8nXRXlmfeNwcFm4z0ARwkZ76IEeJwzNDAwMzFRSNQr
        qShhOOB8oWbZ956kKWu2vc5hFNhjUNi43BCiIAms4JA6h0nK71k/psZMuDTJveRdwOqt7gBcpRvW
        KPaT9GDX6+xVBYQy1ryY4tPdrDAwMDYBCjAwMDA=
    headers:
      content-length:
      - '1796'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/532911bdd7843f602d3e5ee4cfd7f84dc620de33/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/commits/9e7d29af19f46fce0723a13ed5478551a01967f9/pull
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"ff0000","description":"","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/labels/1"}],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1","diff_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.diff","patch_url":"http://127.0.0.1:40153/alice/t10a93b0-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:08:12Z","merge_commit_sha":"9e7d29af19f46fce0723a13ed5478551a01967f9","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"42d9356f35607f649ce5e77249cdb60b374dda8b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"532911bdd7843f602d3e5ee4cfd7f84dc620de33","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d010ce60562a5d0e46bcdc970a0068e3072def4f","due_date":null,"created_at":"2027-01-04T21:08:09Z","updated_at":"2027-01-04T21:08:13Z","closed_at":"2027-01-04T21:08:12Z","pin_order":0}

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

      0043ref-prefix refs/heads/d010ce60562a5d0e46bcdc970a0068e3072def4f

      0042ref-prefix refs/tags/d010ce60562a5d0e46bcdc970a0068e3072def4f

      0000'
    headers:
      content-length:
      - '202'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t10a93b0-1.git/git-upload-pack
  response:
    body:
      string: '005042d9356f35607f649ce5e77249cdb60b374dda8b HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"2027-01-04T21:08:07Z","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1/commit/d010ce60562a5d0e46bcdc970a0068e3072def4f","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/commits/d010ce60562a5d0e46bcdc970a0068e3072def4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:07Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/git/trees/d010ce60562a5d0e46bcdc970a0068e3072def4f","sha":"d010ce60562a5d0e46bcdc970a0068e3072def4f","created":"2027-01-04T21:08:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/pulls?state=closed&sort=recentupdate&page=1&limit=50
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t10a93b0-1","full_name":"alice/t10a93b0-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":33,"language":"Text","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1/languages","html_url":"http://127.0.0.1:40153/alice/t10a93b0-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t10a93b0-1","link":"","ssh_url":"root@localhost:alice/t10a93b0-1.git","clone_url":"http://127.0.0.1:40153/alice/t10a93b0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:07Z","updated_at":"2027-01-04T21:08:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
