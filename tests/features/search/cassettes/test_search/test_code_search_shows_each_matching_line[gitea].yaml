interactions:
- request:
    body: '{"name":"t4b606cf-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/user/repos
  response:
    body:
      string: '{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t4b606cf-1","full_name":"alice/t4b606cf-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/languages","html_url":"http://127.0.0.1:41891/alice/t4b606cf-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1","link":"","ssh_url":"root@localhost:alice/t4b606cf-1.git","clone_url":"http://127.0.0.1:41891/alice/t4b606cf-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:50Z","updated_at":"2027-01-04T18:43:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"src/a.py","content":"eCA9IDENCiAgICBSZXRyeShhIHx8IGIpDQoNCnJldHJ5KDIpDQo="},{"operation":"create","path":"src2/min.js","content":"eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5cmV0cnkoMyl6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6eno="},{"operation":"create","path":"retry(.txt","content":"b25seSB0aGUgbmFtZSBtYXRjaGVz"},{"operation":"create","path":"image","content":"AHJldHJ5KA=="}],"branch":"main"}'
    headers:
      content-length:
      - '2776'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.py","path":"src/a.py","sha":"911d069fb5d77cd70c17f96e3a641c7de1c5248d","last_commit_sha":"0e723f7ec2fba8467be05d8d26d554148315a13f","last_committer_date":"2027-01-04T18:43:50Z","last_author_date":"2027-01-04T18:43:50Z","type":"file","size":38,"encoding":"base64","content":"eCA9IDENCiAgICBSZXRyeShhIHx8IGIpDQoNCnJldHJ5KDIpDQo=","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents/src/a.py?ref=main","html_url":"http://127.0.0.1:41891/alice/t4b606cf-1/src/branch/main/src/a.py","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/blobs/911d069fb5d77cd70c17f96e3a641c7de1c5248d","download_url":"http://127.0.0.1:41891/alice/t4b606cf-1/raw/branch/main/src/a.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents/src/a.py?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/blobs/911d069fb5d77cd70c17f96e3a641c7de1c5248d","html":"http://127.0.0.1:41891/alice/t4b606cf-1/src/branch/main/src/a.py"}},{"name":"min.js","path":"src2/min.js","sha":"0ef9f35d289ae32c176c8965c45db2e498e3d7bb","last_commit_sha":"0e723f7ec2fba8467be05d8d26d554148315a13f","last_committer_date":"2027-01-04T18:43:50Z","last_author_date":"2027-01-04T18:43:50Z","type":"file","size":1808,"encoding":"base64","content":"eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5cmV0cnkoMyl6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6enp6eno=","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents/src2/min.js?ref=main","html_url":"http://127.0.0.1:41891/alice/t4b606cf-1/src/branch/main/src2/min.js","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/blobs/0ef9f35d289ae32c176c8965c45db2e498e3d7bb","download_url":"http://127.0.0.1:41891/alice/t4b606cf-1/raw/branch/main/src2/min.js","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents/src2/min.js?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/blobs/0ef9f35d289ae32c176c8965c45db2e498e3d7bb","html":"http://127.0.0.1:41891/alice/t4b606cf-1/src/branch/main/src2/min.js"}},{"name":"retry(.txt","path":"retry(.txt","sha":"abda0550e91cb888d0f2efff1c36c933fd5b2c70","last_commit_sha":"0e723f7ec2fba8467be05d8d26d554148315a13f","last_committer_date":"2027-01-04T18:43:50Z","last_author_date":"2027-01-04T18:43:50Z","type":"file","size":21,"encoding":"base64","content":"b25seSB0aGUgbmFtZSBtYXRjaGVz","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents/retry%28.txt?ref=main","html_url":"http://127.0.0.1:41891/alice/t4b606cf-1/src/branch/main/retry%28.txt","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/blobs/abda0550e91cb888d0f2efff1c36c933fd5b2c70","download_url":"http://127.0.0.1:41891/alice/t4b606cf-1/raw/branch/main/retry%28.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents/retry%28.txt?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/blobs/abda0550e91cb888d0f2efff1c36c933fd5b2c70","html":"http://127.0.0.1:41891/alice/t4b606cf-1/src/branch/main/retry%28.txt"}},{"name":"image","path":"image","sha":"e973752516f142e4fcd8a07373fe4a7b480486f8","last_commit_sha":"0e723f7ec2fba8467be05d8d26d554148315a13f","last_committer_date":"2027-01-04T18:43:50Z","last_author_date":"2027-01-04T18:43:50Z","type":"file","size":7,"encoding":"base64","content":"AHJldHJ5KA==","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents/image?ref=main","html_url":"http://127.0.0.1:41891/alice/t4b606cf-1/src/branch/main/image","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/blobs/e973752516f142e4fcd8a07373fe4a7b480486f8","download_url":"http://127.0.0.1:41891/alice/t4b606cf-1/raw/branch/main/image","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents/image?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/blobs/e973752516f142e4fcd8a07373fe4a7b480486f8","html":"http://127.0.0.1:41891/alice/t4b606cf-1/src/branch/main/image"}}],"commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/commits/0e723f7ec2fba8467be05d8d26d554148315a13f","sha":"0e723f7ec2fba8467be05d8d26d554148315a13f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41891/alice/t4b606cf-1/commit/0e723f7ec2fba8467be05d8d26d554148315a13f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:50Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/trees/553ac3667366d75bc1b9ed39cf7c8037b670f534","sha":"553ac3667366d75bc1b9ed39cf7c8037b670f534","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"src/b.py","content":"cmV0cnkoNCk="}],"branch":"main","new_branch":"dev"}'
    headers:
      content-length:
      - '131'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.py","path":"src/b.py","sha":"a71ee5d8c4c841b5335781d8a914f854175b4629","last_commit_sha":"da2391c83e2c978cfa9fd404b837a7b021cd8770","last_committer_date":"2027-01-04T18:43:51Z","last_author_date":"2027-01-04T18:43:51Z","type":"file","size":8,"encoding":"base64","content":"cmV0cnkoNCk=","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents/src/b.py?ref=dev","html_url":"http://127.0.0.1:41891/alice/t4b606cf-1/src/branch/dev/src/b.py","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/blobs/a71ee5d8c4c841b5335781d8a914f854175b4629","download_url":"http://127.0.0.1:41891/alice/t4b606cf-1/raw/branch/dev/src/b.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/contents/src/b.py?ref=dev","git":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/blobs/a71ee5d8c4c841b5335781d8a914f854175b4629","html":"http://127.0.0.1:41891/alice/t4b606cf-1/src/branch/dev/src/b.py"}}],"commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/commits/da2391c83e2c978cfa9fd404b837a7b021cd8770","sha":"da2391c83e2c978cfa9fd404b837a7b021cd8770","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41891/alice/t4b606cf-1/commit/da2391c83e2c978cfa9fd404b837a7b021cd8770","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:51Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:51Z"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/commits/0e723f7ec2fba8467be05d8d26d554148315a13f","sha":"0e723f7ec2fba8467be05d8d26d554148315a13f","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/trees/503953c322c52e11e81f0cacca74fc95e358ed09","sha":"503953c322c52e11e81f0cacca74fc95e358ed09","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2039'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:41891/alice/t4b606cf-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41891/alice/t4b606cf-1.git/git-upload-pack
  response:
    body:
      string: '00500e723f7ec2fba8467be05d8d26d554148315a13f HEAD symref-target:refs/heads/main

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

      0032want 0e723f7ec2fba8467be05d8d26d554148315a13f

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
    uri: http://127.0.0.1:41891/alice/t4b606cf-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAwZTcyM2Y3ZWMyZmJhODQ2N2JlMDVkOGQyNmQ1
        NTQxNDgzMTVhMTNmMDAwMTAwMGRwYWNrZmlsZQowMWZiAVBBQ0sAAAACAAAACJULeJydjEEKwjAQ
        Rfc5xewFSR2TSUCkLlx4jMl0ioHESknB4xvpDfzwF+/B/21VBeeQBb2n3olckiFFnTDKTBIsUvJk
        Z4dnw1t7LivcShaF+4fruyhc+Iej7niUpV5hoBhtCCe0cLA9ptuaW9O/xubxyi1zgf3FfAGMLDcp
        pAh4nDM0MDAzMVHIzE1MT2V4WVyqKvbR6cmfGwuKi/95VXuwtP0whCgoSi0pqtTQK6koYVh9izXg
        pcyOjguf3v+XMTtp/Ddap8DEAAgUiouSGWJytj+VOPtqX/3Wbbv+vL2r9eJIaR5c1ohBjEnhVlLH
        1E3yCq3buM/Wuxjk+CoAAHxzOAg3eJxjKEotKarUAAAI7AJftQF4nMvPy6lUKMlIVchLzE1VyE0s
        Sc5ILQYAVpQH6qACeJwzNDAwMzFRSNQrqGSYKMs2f+v1mus84j/zrFJkah8eVekFAKf9DBK2Anic
        q1CwVTDk5VIAgqDUkqJKjUSFmhqFJE1eLl6uIrCAEZANALACCR6iAnicMzQwMDMxUcjNzNPLKmbg
        +/k5VmPWYx3xnM7UI7Gbnsx4fH03AM3XDvywcXicq6wcBaNgFAwkKEotKarUMNasGgWjYBQMKAAA
        h6hZNOufEFU0tzMbJj1yuDTKlBO9hcMwMDA2AVcwMDAw
    headers:
      content-length:
      - '603'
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
    uri: http://127.0.0.1:41891/alice/t4b606cf-1.git/git-upload-pack
  response:
    body:
      string: '00500e723f7ec2fba8467be05d8d26d554148315a13f HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:41891/alice/t4b606cf-1.git/git-upload-pack
  response:
    body:
      string: '00500e723f7ec2fba8467be05d8d26d554148315a13f HEAD symref-target:refs/heads/main

        003cda2391c83e2c978cfa9fd404b837a7b021cd8770 refs/heads/dev

        0000'
    headers:
      content-length:
      - '144'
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

      0032want da2391c83e2c978cfa9fd404b837a7b021cd8770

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
    uri: http://127.0.0.1:41891/alice/t4b606cf-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkYTIzOTFjODNlMmM5NzhjZmE5ZmQ0MDRiODM3
        YTdiMDIxY2Q4NzcwMDAwMTAwMGRwYWNrZmlsZQowMWIwAVBBQ0sAAAACAAAABJ0NeJydi1sKwjAQ
        AP9zivwLks1mmwREFPEg283GFuyDEsHjW/EGzt8MTNtULTnMhILeC3kF0ATVCYtwDFUyKVLS4rJZ
        edO5WafRY40qvvacQhd7dVRS8V0hChASAjFgNfxqw7LZ63MUtfc3T+tT7Ym/etGfHmWZzhZizi4l
        j2APbsfsdRpb079mcxt4fqj5AHbbQb2kCHicMzQwMDMxUcjMTUxPZXhZXKoq9tHpyZ8bC4qL/3lV
        e7C0/TCEKChKLSmq1NArqShhWH2LNeClzI6OC5/e/5cxO2n8N1qnwMQACBSKi5IZ5uYd93y+49Il
        loYit9+PS3nXnbnEA5c1YhBjUriV1DF1k7xC6zbus/UuBjm+CgA6zjZGoAR4nDM0MDAzMVFI1Cuo
        ZJgoyzZ/6/Wa6zziP/OsUmRqHx5V6TWEyCeB5JfLPb1x5ITjVuPwxhsrRX6EiEe7aQIA52kYq6IC
        eJwzNDAwMzFRyM3M08sqZuD7+TlWY9ZjHfGcztQjsZuezHh8fTcAzdcO/CrFUn4CmwYkNfTSQ/QB
        TBEJhKowMDA2AeowMDAw
    headers:
      content-length:
      - '528'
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

      0032want da2391c83e2c978cfa9fd404b837a7b021cd8770

      0032have 160220da628895b21f2085b60bcd7f44306c4d20

      0032have 911d069fb5d77cd70c17f96e3a641c7de1c5248d

      0032have abda0550e91cb888d0f2efff1c36c933fd5b2c70

      0032have e973752516f142e4fcd8a07373fe4a7b480486f8

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '358'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41891/alice/t4b606cf-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkYTIzOTFjODNlMmM5NzhjZmE5ZmQ0MDRiODM3
        YTdiMDIxY2Q4NzcwMDAwMTAwMGRwYWNrZmlsZQowMTk0AVBBQ0sAAAACAAAABJ0NeJydi1sKwjAQ
        AP9zivwLks1mmwREFPEg283GFuyDEsHjW/EGzt8MTNtULTnMhILeC3kF0ATVCYtwDFUyKVLS4rJZ
        edO5WafRY40qvvacQhd7dVRS8V0hChASAjFgNfxqw7LZ63MUtfc3T+tT7Ym/etGfHmWZzhZizi4l
        j2APbsfsdRpb079mcxt4fqj5AHbbQb2kCHicMzQwMDMxUcjMTUxPZXhZXKoq9tHpyZ8bC4qL/3lV
        e7C0/TCEKChKLSmq1NArqShhWH2LNeClzI6OC5/e/5cxO2n8N1qnwMQACBSKi5IZ5uYd93y+49Il
        loYit9+PS3nXnbnEA5c1YhBjUriV1DF1k7xC6zbus/UuBjm+CgA6zjZGoAR4nDM0MDAzMVFI1Cuo
        ZJgoyzZ/6/Wa6zziP/OsUmRqHx5V6TWEyCeB5JfLPb1x5ITjVuPwxhsrRX6EiEe7aQIA52kYqzh4
        nCtKLSmq1DDRBAAOOgK8/flLADKi9VpsEZvqVCK438Ng7DAwMDYBpjAwMDA=
    headers:
      content-length:
      - '500'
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
    uri: http://127.0.0.1:41891/alice/t4b606cf-1.git/git-upload-pack
  response:
    body:
      string: '00500e723f7ec2fba8467be05d8d26d554148315a13f HEAD symref-target:refs/heads/main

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

      001fref-prefix refs/heads/nope

      001eref-prefix refs/tags/nope

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41891/alice/t4b606cf-1.git/git-upload-pack
  response:
    body:
      string: '00500e723f7ec2fba8467be05d8d26d554148315a13f HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/git/commits/nope?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: nope","url":"http://127.0.0.1:41891/api/swagger"}

        '
    headers:
      content-length:
      - '98'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1
  response:
    body:
      string: '{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t4b606cf-1","full_name":"alice/t4b606cf-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Python","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/languages","html_url":"http://127.0.0.1:41891/alice/t4b606cf-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1","link":"","ssh_url":"root@localhost:alice/t4b606cf-1.git","clone_url":"http://127.0.0.1:41891/alice/t4b606cf-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:50Z","updated_at":"2027-01-04T18:43:52Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41891/alice/t4b606cf-1.git/git-upload-pack
  response:
    body:
      string: '00500e723f7ec2fba8467be05d8d26d554148315a13f HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1
  response:
    body:
      string: '{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t4b606cf-1","full_name":"alice/t4b606cf-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Python","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1/languages","html_url":"http://127.0.0.1:41891/alice/t4b606cf-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t4b606cf-1","link":"","ssh_url":"root@localhost:alice/t4b606cf-1.git","clone_url":"http://127.0.0.1:41891/alice/t4b606cf-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:50Z","updated_at":"2027-01-04T18:43:52Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
