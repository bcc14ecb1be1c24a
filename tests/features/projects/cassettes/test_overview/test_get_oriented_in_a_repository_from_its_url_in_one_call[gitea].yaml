interactions:
- request:
    body: '{"name":"tb8abc78-1","private":true,"description":"Adds numbers"}'
    headers:
      content-length:
      - '65'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/user/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb8abc78-1","full_name":"alice/tb8abc78-1","description":"Adds
        numbers","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/languages","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1","link":"","ssh_url":"root@localhost:alice/tb8abc78-1.git","clone_url":"http://127.0.0.1:35723/alice/tb8abc78-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:41:33Z","updated_at":"2027-01-04T18:41:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K"},{"operation":"create","path":"Readme.md","content":"IyBTdW1zCgpBZGRzIG51bWJlcnMuCkxpbmUgMCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgOCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgOSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDExIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE0IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE3IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxOCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDIwIG9mIGEgbG9uZyBndWlkZS4KTGluZSAyMSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMjIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDIzIG9mIGEgbG9uZyBndWlkZS4KTGluZSAyNCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMjUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDI2IG9mIGEgbG9uZyBndWlkZS4KTGluZSAyNyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMjggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDI5IG9mIGEgbG9uZyBndWlkZS4KTGluZSAzMCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMzEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDMyIG9mIGEgbG9uZyBndWlkZS4KTGluZSAzMyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMzQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDM1IG9mIGEgbG9uZyBndWlkZS4KTGluZSAzNiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMzcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDM4IG9mIGEgbG9uZyBndWlkZS4KTGluZSAzOSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNDAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDQxIG9mIGEgbG9uZyBndWlkZS4KTGluZSA0MiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNDMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDQ0IG9mIGEgbG9uZyBndWlkZS4KTGluZSA0NSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNDYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDQ3IG9mIGEgbG9uZyBndWlkZS4KTGluZSA0OCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNDkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDUwIG9mIGEgbG9uZyBndWlkZS4KTGluZSA1MSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNTIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDUzIG9mIGEgbG9uZyBndWlkZS4KTGluZSA1NCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNTUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDU2IG9mIGEgbG9uZyBndWlkZS4KTGluZSA1NyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNTggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDU5IG9mIGEgbG9uZyBndWlkZS4KTGluZSA2MCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNjEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDYyIG9mIGEgbG9uZyBndWlkZS4KTGluZSA2MyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNjQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDY1IG9mIGEgbG9uZyBndWlkZS4KTGluZSA2NiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNjcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDY4IG9mIGEgbG9uZyBndWlkZS4KTGluZSA2OSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNzAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDcxIG9mIGEgbG9uZyBndWlkZS4KTGluZSA3MiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNzMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDc0IG9mIGEgbG9uZyBndWlkZS4KTGluZSA3NSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNzYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDc3IG9mIGEgbG9uZyBndWlkZS4KTGluZSA3OCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNzkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDgwIG9mIGEgbG9uZyBndWlkZS4KTGluZSA4MSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgODIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDgzIG9mIGEgbG9uZyBndWlkZS4KTGluZSA4NCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgODUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDg2IG9mIGEgbG9uZyBndWlkZS4KTGluZSA4NyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgODggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDg5IG9mIGEgbG9uZyBndWlkZS4KTGluZSA5MCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgOTEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDkyIG9mIGEgbG9uZyBndWlkZS4KTGluZSA5MyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgOTQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDk1IG9mIGEgbG9uZyBndWlkZS4KTGluZSA5NiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgOTcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDk4IG9mIGEgbG9uZyBndWlkZS4KTGluZSA5OSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTAwIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMDEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEwMiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTAzIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMDQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEwNSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTA2IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMDcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEwOCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTA5IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMTAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDExMSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTEyIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMTMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDExNCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTE1IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMTYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDExNyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTE4IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMTkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEyMCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTIxIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMjIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEyMyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTI0IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMjUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEyNiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTI3IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMjggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEyOSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTMwIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMzEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEzMiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTMzIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMzQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEzNSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTM2IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMzcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEzOCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTM5IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNDAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE0MSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTQyIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNDMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE0NCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTQ1IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNDYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE0NyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTQ4IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNDkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE1MCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTUxIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNTIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE1MyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTU0IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNTUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE1NiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTU3IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNTggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE1OSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTYwIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNjEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE2MiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTYzIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNjQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE2NSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTY2IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNjcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE2OCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTY5IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNzAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE3MSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTcyIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNzMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE3NCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTc1IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNzYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE3NyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTc4IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNzkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE4MCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTgxIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxODIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE4MyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTg0IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxODUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE4NiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTg3IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxODggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE4OSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTkwIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxOTEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE5MiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTkzIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxOTQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE5NSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTk2IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxOTcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE5OCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTk5IG9mIGEgbG9uZyBndWlkZS4K"},{"operation":"create","path":"README.txt","content":"cGxhaW4="},{"operation":"create","path":"src/sum.c","content":"aW50"}],"branch":"main"}'
    headers:
      content-length:
      - '7257'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","last_commit_sha":"78ee5774326798389f06de7356590e1cdefca3ba","last_committer_date":"2027-01-04T18:41:33Z","last_author_date":"2027-01-04T18:41:33Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","download_url":"http://127.0.0.1:35723/alice/tb8abc78-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","html":"http://127.0.0.1:35723/alice/tb8abc78-1/src/branch/main/.gitea/workflows/ci.yml"}},{"name":"Readme.md","path":"Readme.md","sha":"f87e563ea43c2007a0415be79f7c6e50f48cceb1","last_commit_sha":"78ee5774326798389f06de7356590e1cdefca3ba","last_committer_date":"2027-01-04T18:41:33Z","last_author_date":"2027-01-04T18:41:33Z","type":"file","size":5112,"encoding":"base64","content":"IyBTdW1zCgpBZGRzIG51bWJlcnMuCkxpbmUgMCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgOCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgOSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDExIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE0IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE3IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxOCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDIwIG9mIGEgbG9uZyBndWlkZS4KTGluZSAyMSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMjIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDIzIG9mIGEgbG9uZyBndWlkZS4KTGluZSAyNCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMjUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDI2IG9mIGEgbG9uZyBndWlkZS4KTGluZSAyNyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMjggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDI5IG9mIGEgbG9uZyBndWlkZS4KTGluZSAzMCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMzEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDMyIG9mIGEgbG9uZyBndWlkZS4KTGluZSAzMyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMzQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDM1IG9mIGEgbG9uZyBndWlkZS4KTGluZSAzNiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMzcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDM4IG9mIGEgbG9uZyBndWlkZS4KTGluZSAzOSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNDAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDQxIG9mIGEgbG9uZyBndWlkZS4KTGluZSA0MiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNDMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDQ0IG9mIGEgbG9uZyBndWlkZS4KTGluZSA0NSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNDYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDQ3IG9mIGEgbG9uZyBndWlkZS4KTGluZSA0OCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNDkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDUwIG9mIGEgbG9uZyBndWlkZS4KTGluZSA1MSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNTIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDUzIG9mIGEgbG9uZyBndWlkZS4KTGluZSA1NCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNTUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDU2IG9mIGEgbG9uZyBndWlkZS4KTGluZSA1NyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNTggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDU5IG9mIGEgbG9uZyBndWlkZS4KTGluZSA2MCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNjEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDYyIG9mIGEgbG9uZyBndWlkZS4KTGluZSA2MyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNjQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDY1IG9mIGEgbG9uZyBndWlkZS4KTGluZSA2NiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNjcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDY4IG9mIGEgbG9uZyBndWlkZS4KTGluZSA2OSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNzAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDcxIG9mIGEgbG9uZyBndWlkZS4KTGluZSA3MiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNzMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDc0IG9mIGEgbG9uZyBndWlkZS4KTGluZSA3NSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNzYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDc3IG9mIGEgbG9uZyBndWlkZS4KTGluZSA3OCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgNzkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDgwIG9mIGEgbG9uZyBndWlkZS4KTGluZSA4MSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgODIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDgzIG9mIGEgbG9uZyBndWlkZS4KTGluZSA4NCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgODUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDg2IG9mIGEgbG9uZyBndWlkZS4KTGluZSA4NyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgODggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDg5IG9mIGEgbG9uZyBndWlkZS4KTGluZSA5MCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgOTEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDkyIG9mIGEgbG9uZyBndWlkZS4KTGluZSA5MyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgOTQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDk1IG9mIGEgbG9uZyBndWlkZS4KTGluZSA5NiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgOTcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDk4IG9mIGEgbG9uZyBndWlkZS4KTGluZSA5OSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTAwIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMDEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEwMiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTAzIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMDQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEwNSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTA2IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMDcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEwOCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTA5IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMTAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDExMSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTEyIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMTMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDExNCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTE1IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMTYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDExNyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTE4IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMTkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEyMCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTIxIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMjIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEyMyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTI0IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMjUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEyNiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTI3IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMjggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEyOSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTMwIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMzEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEzMiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTMzIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMzQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEzNSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTM2IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxMzcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDEzOCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTM5IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNDAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE0MSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTQyIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNDMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE0NCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTQ1IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNDYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE0NyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTQ4IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNDkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE1MCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTUxIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNTIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE1MyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTU0IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNTUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE1NiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTU3IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNTggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE1OSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTYwIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNjEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE2MiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTYzIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNjQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE2NSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTY2IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNjcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE2OCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTY5IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNzAgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE3MSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTcyIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNzMgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE3NCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTc1IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNzYgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE3NyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTc4IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxNzkgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE4MCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTgxIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxODIgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE4MyBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTg0IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxODUgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE4NiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTg3IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxODggb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE4OSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTkwIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxOTEgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE5MiBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTkzIG9mIGEgbG9uZyBndWlkZS4KTGluZSAxOTQgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE5NSBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTk2IG9mIGEgbG9uZyBndWlkZS4KTGluZSAxOTcgb2YgYSBsb25nIGd1aWRlLgpMaW5lIDE5OCBvZiBhIGxvbmcgZ3VpZGUuCkxpbmUgMTk5IG9mIGEgbG9uZyBndWlkZS4K","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents/Readme.md?ref=main","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/src/branch/main/Readme.md","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/f87e563ea43c2007a0415be79f7c6e50f48cceb1","download_url":"http://127.0.0.1:35723/alice/tb8abc78-1/raw/branch/main/Readme.md","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents/Readme.md?ref=main","git":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/f87e563ea43c2007a0415be79f7c6e50f48cceb1","html":"http://127.0.0.1:35723/alice/tb8abc78-1/src/branch/main/Readme.md"}},{"name":"README.txt","path":"README.txt","sha":"f8dc9f27bb20501dd01697f9106025884c1f9466","last_commit_sha":"78ee5774326798389f06de7356590e1cdefca3ba","last_committer_date":"2027-01-04T18:41:33Z","last_author_date":"2027-01-04T18:41:33Z","type":"file","size":5,"encoding":"base64","content":"cGxhaW4=","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents/README.txt?ref=main","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/src/branch/main/README.txt","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/f8dc9f27bb20501dd01697f9106025884c1f9466","download_url":"http://127.0.0.1:35723/alice/tb8abc78-1/raw/branch/main/README.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents/README.txt?ref=main","git":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/f8dc9f27bb20501dd01697f9106025884c1f9466","html":"http://127.0.0.1:35723/alice/tb8abc78-1/src/branch/main/README.txt"}},{"name":"sum.c","path":"src/sum.c","sha":"4e0b2da04c5dfcaa58f3f7d7cb92e4ea5ef06609","last_commit_sha":"78ee5774326798389f06de7356590e1cdefca3ba","last_committer_date":"2027-01-04T18:41:33Z","last_author_date":"2027-01-04T18:41:33Z","type":"file","size":3,"encoding":"base64","content":"aW50","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents/src/sum.c?ref=main","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/src/branch/main/src/sum.c","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/4e0b2da04c5dfcaa58f3f7d7cb92e4ea5ef06609","download_url":"http://127.0.0.1:35723/alice/tb8abc78-1/raw/branch/main/src/sum.c","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents/src/sum.c?ref=main","git":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/4e0b2da04c5dfcaa58f3f7d7cb92e4ea5ef06609","html":"http://127.0.0.1:35723/alice/tb8abc78-1/src/branch/main/src/sum.c"}}],"commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/commits/78ee5774326798389f06de7356590e1cdefca3ba","sha":"78ee5774326798389f06de7356590e1cdefca3ba","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/commit/78ee5774326798389f06de7356590e1cdefca3ba","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:41:33Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:41:33Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/trees/9cf004bd0f25086ae1b3d0e38014d544b16d1202","sha":"9cf004bd0f25086ae1b3d0e38014d544b16d1202","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"One"}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/issues
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/issues/1","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"One","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:41:37Z","updated_at":"2027-01-04T18:41:37Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":7,"name":"tb8abc78-1","owner":"alice","full_name":"alice/tb8abc78-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1144'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"Two"}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/issues
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/issues/2","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/issues/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Two","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:41:38Z","updated_at":"2027-01-04T18:41:38Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":7,"name":"tb8abc78-1","owner":"alice","full_name":"alice/tb8abc78-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1144'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Next [skip ci]","files":[{"operation":"create","path":"b","content":"Yg=="}],"branch":"main","new_branch":"next"}'
    headers:
      content-length:
      - '125'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"1b35d62fe3c94d1533e26180878a6f154e91d612","last_committer_date":"2027-01-04T18:41:38Z","last_author_date":"2027-01-04T18:41:38Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents/b?ref=next","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/src/branch/next/b","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:35723/alice/tb8abc78-1/raw/branch/next/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/contents/b?ref=next","git":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:35723/alice/tb8abc78-1/src/branch/next/b"}}],"commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/commits/1b35d62fe3c94d1533e26180878a6f154e91d612","sha":"1b35d62fe3c94d1533e26180878a6f154e91d612","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/commit/1b35d62fe3c94d1533e26180878a6f154e91d612","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:41:38Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:41:38Z"},"parents":[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/commits/78ee5774326798389f06de7356590e1cdefca3ba","sha":"78ee5774326798389f06de7356590e1cdefca3ba","created":"0001-01-01T00:00:00Z"}],"message":"Next
        [skip ci]\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/trees/aeaff3ca33450912c23831ce6535fdc330d134cf","sha":"aeaff3ca33450912c23831ce6535fdc330d134cf","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1999'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"next","base":"main","title":"Next"}'
    headers:
      content-length:
      - '44'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:35723/alice/tb8abc78-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Next","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/pulls/3","diff_url":"http://127.0.0.1:35723/alice/tb8abc78-1/pulls/3.diff","patch_url":"http://127.0.0.1:35723/alice/tb8abc78-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"78ee5774326798389f06de7356590e1cdefca3ba","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb8abc78-1","full_name":"alice/tb8abc78-1","description":"Adds
        numbers","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/languages","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1","link":"","ssh_url":"root@localhost:alice/tb8abc78-1.git","clone_url":"http://127.0.0.1:35723/alice/tb8abc78-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":2,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:41:33Z","updated_at":"2027-01-04T18:41:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"next","ref":"next","sha":"1b35d62fe3c94d1533e26180878a6f154e91d612","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb8abc78-1","full_name":"alice/tb8abc78-1","description":"Adds
        numbers","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/languages","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1","link":"","ssh_url":"root@localhost:alice/tb8abc78-1.git","clone_url":"http://127.0.0.1:35723/alice/tb8abc78-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":2,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:41:33Z","updated_at":"2027-01-04T18:41:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"78ee5774326798389f06de7356590e1cdefca3ba","due_date":null,"created_at":"2027-01-04T18:41:41Z","updated_at":"2027-01-04T18:41:42Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/issues?state=open&type=issues&page=1&limit=1
  response:
    body:
      string: '[{"id":2,"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/issues/2","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/issues/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Two","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:41:38Z","updated_at":"2027-01-04T18:41:38Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":7,"name":"tb8abc78-1","owner":"alice","full_name":"alice/tb8abc78-1"},"pin_order":0}]

        '
    headers:
      content-length:
      - '1146'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/issues?limit=1&page=2&state=open&type=issues>;
        rel="next",<http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/issues?limit=1&page=2&state=open&type=issues>;
        rel="last"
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb8abc78-1","full_name":"alice/tb8abc78-1","description":"Adds
        numbers","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"C","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/languages","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1","link":"","ssh_url":"root@localhost:alice/tb8abc78-1.git","clone_url":"http://127.0.0.1:35723/alice/tb8abc78-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":2,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:41:33Z","updated_at":"2027-01-04T18:41:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/raw/.mailmap?ref=HEAD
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/pulls?state=open&page=1&limit=1
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:35723/alice/tb8abc78-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Next","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/pulls/3","diff_url":"http://127.0.0.1:35723/alice/tb8abc78-1/pulls/3.diff","patch_url":"http://127.0.0.1:35723/alice/tb8abc78-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"78ee5774326798389f06de7356590e1cdefca3ba","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb8abc78-1","full_name":"alice/tb8abc78-1","description":"Adds
        numbers","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/languages","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1","link":"","ssh_url":"root@localhost:alice/tb8abc78-1.git","clone_url":"http://127.0.0.1:35723/alice/tb8abc78-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":2,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:41:33Z","updated_at":"2027-01-04T18:41:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"next","ref":"next","sha":"1b35d62fe3c94d1533e26180878a6f154e91d612","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb8abc78-1","full_name":"alice/tb8abc78-1","description":"Adds
        numbers","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/languages","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1","link":"","ssh_url":"root@localhost:alice/tb8abc78-1.git","clone_url":"http://127.0.0.1:35723/alice/tb8abc78-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":2,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:41:33Z","updated_at":"2027-01-04T18:41:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"78ee5774326798389f06de7356590e1cdefca3ba","due_date":null,"created_at":"2027-01-04T18:41:41Z","updated_at":"2027-01-04T18:41:42Z","closed_at":null,"pin_order":0}]

        '
    headers:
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/commits?stat=false&verification=false&files=false&page=1&limit=5
  response:
    body:
      string: '[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/commits/78ee5774326798389f06de7356590e1cdefca3ba","sha":"78ee5774326798389f06de7356590e1cdefca3ba","created":"2027-01-04T18:41:33Z","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1/commit/78ee5774326798389f06de7356590e1cdefca3ba","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/commits/78ee5774326798389f06de7356590e1cdefca3ba","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:41:33Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:41:33Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/trees/78ee5774326798389f06de7356590e1cdefca3ba","sha":"78ee5774326798389f06de7356590e1cdefca3ba","created":"2027-01-04T18:41:33Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '2013'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/commits/main/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"78ee5774326798389f06de7356590e1cdefca3ba","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/tb8abc78-1/actions/runs/1/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/statuses/78ee5774326798389f06de7356590e1cdefca3ba","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:41:37Z","updated_at":"2027-01-04T18:41:37Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb8abc78-1","full_name":"alice/tb8abc78-1","description":"Adds
        numbers","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/languages","html_url":"http://127.0.0.1:35723/alice/tb8abc78-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1","link":"","ssh_url":"root@localhost:alice/tb8abc78-1.git","clone_url":"http://127.0.0.1:35723/alice/tb8abc78-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":2,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:41:33Z","updated_at":"2027-01-04T18:41:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/commits/78ee5774326798389f06de7356590e1cdefca3ba","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/commits/78ee5774326798389f06de7356590e1cdefca3ba/status"}

        '
    headers:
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/trees/HEAD?page=1&per_page=100
  response:
    body:
      string: '{"sha":"78ee5774326798389f06de7356590e1cdefca3ba","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/trees/78ee5774326798389f06de7356590e1cdefca3ba","tree":[{"path":".gitea","mode":"040000","type":"tree","size":0,"sha":"889afdcd36ab7ce75813396f933ddee81b5ad75b","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/trees/889afdcd36ab7ce75813396f933ddee81b5ad75b"},{"path":"README.txt","mode":"100644","type":"blob","size":5,"sha":"f8dc9f27bb20501dd01697f9106025884c1f9466","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/f8dc9f27bb20501dd01697f9106025884c1f9466"},{"path":"Readme.md","mode":"100644","type":"blob","size":5112,"sha":"f87e563ea43c2007a0415be79f7c6e50f48cceb1","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/blobs/f87e563ea43c2007a0415be79f7c6e50f48cceb1"},{"path":"src","mode":"040000","type":"tree","size":0,"sha":"7524999459d3368e03cce0cab6956c1197f3050f","url":"http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/git/trees/7524999459d3368e03cce0cab6956c1197f3050f"}],"truncated":false,"page":1,"total_count":4}

        '
    headers:
      content-length:
      - '1094'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/raw/Readme.md?ref=HEAD
  response:
    body:
      string: '# Sums


        Adds numbers.

        Line 0 of a long guide.

        Line 1 of a long guide.

        Line 2 of a long guide.

        Line 3 of a long guide.

        Line 4 of a long guide.

        Line 5 of a long guide.

        Line 6 of a long guide.

        Line 7 of a long guide.

        Line 8 of a long guide.

        Line 9 of a long guide.

        Line 10 of a long guide.

        Line 11 of a long guide.

        Line 12 of a long guide.

        Line 13 of a long guide.

        Line 14 of a long guide.

        Line 15 of a long guide.

        Line 16 of a long guide.

        Line 17 of a long guide.

        Line 18 of a long guide.

        Line 19 of a long guide.

        Line 20 of a long guide.

        Line 21 of a long guide.

        Line 22 of a long guide.

        Line 23 of a long guide.

        Line 24 of a long guide.

        Line 25 of a long guide.

        Line 26 of a long guide.

        Line 27 of a long guide.

        Line 28 of a long guide.

        Line 29 of a long guide.

        Line 30 of a long guide.

        Line 31 of a long guide.

        Line 32 of a long guide.

        Line 33 of a long guide.

        Line 34 of a long guide.

        Line 35 of a long guide.

        Line 36 of a long guide.

        Line 37 of a long guide.

        Line 38 of a long guide.

        Line 39 of a long guide.

        Line 40 of a long guide.

        Line 41 of a long guide.

        Line 42 of a long guide.

        Line 43 of a long guide.

        Line 44 of a long guide.

        Line 45 of a long guide.

        Line 46 of a long guide.

        Line 47 of a long guide.

        Line 48 of a long guide.

        Line 49 of a long guide.

        Line 50 of a long guide.

        Line 51 of a long guide.

        Line 52 of a long guide.

        Line 53 of a long guide.

        Line 54 of a long guide.

        Line 55 of a long guide.

        Line 56 of a long guide.

        Line 57 of a long guide.

        Line 58 of a long guide.

        Line 59 of a long guide.

        Line 60 of a long guide.

        Line 61 of a long guide.

        Line 62 of a long guide.

        Line 63 of a long guide.

        Line 64 of a long guide.

        Line 65 of a long guide.

        Line 66 of a long guide.

        Line 67 of a long guide.

        Line 68 of a long guide.

        Line 69 of a long guide.

        Line 70 of a long guide.

        Line 71 of a long guide.

        Line 72 of a long guide.

        Line 73 of a long guide.

        Line 74 of a long guide.

        Line 75 of a long guide.

        Line 76 of a long guide.

        Line 77 of a long guide.

        Line 78 of a long guide.

        Line 79 of a long guide.

        Line 80 of a long guide.

        Line 81 of a long guide.

        Line 82 of a long guide.

        Line 83 of a long guide.

        Line 84 of a long guide.

        Line 85 of a long guide.

        Line 86 of a long guide.

        Line 87 of a long guide.

        Line 88 of a long guide.

        Line 89 of a long guide.

        Line 90 of a long guide.

        Line 91 of a long guide.

        Line 92 of a long guide.

        Line 93 of a long guide.

        Line 94 of a long guide.

        Line 95 of a long guide.

        Line 96 of a long guide.

        Line 97 of a long guide.

        Line 98 of a long guide.

        Line 99 of a long guide.

        Line 100 of a long guide.

        Line 101 of a long guide.

        Line 102 of a long guide.

        Line 103 of a long guide.

        Line 104 of a long guide.

        Line 105 of a long guide.

        Line 106 of a long guide.

        Line 107 of a long guide.

        Line 108 of a long guide.

        Line 109 of a long guide.

        Line 110 of a long guide.

        Line 111 of a long guide.

        Line 112 of a long guide.

        Line 113 of a long guide.

        Line 114 of a long guide.

        Line 115 of a long guide.

        Line 116 of a long guide.

        Line 117 of a long guide.

        Line 118 of a long guide.

        Line 119 of a long guide.

        Line 120 of a long guide.

        Line 121 of a long guide.

        Line 122 of a long guide.

        Line 123 of a long guide.

        Line 124 of a long guide.

        Line 125 of a long guide.

        Line 126 of a long guide.

        Line 127 of a long guide.

        Line 128 of a long guide.

        Line 129 of a long guide.

        Line 130 of a long guide.

        Line 131 of a long guide.

        Line 132 of a long guide.

        Line 133 of a long guide.

        Line 134 of a long guide.

        Line 135 of a long guide.

        Line 136 of a long guide.

        Line 137 of a long guide.

        Line 138 of a long guide.

        Line 139 of a long guide.

        Line 140 of a long guide.

        Line 141 of a long guide.

        Line 142 of a long guide.

        Line 143 of a long guide.

        Line 144 of a long guide.

        Line 145 of a long guide.

        Line 146 of a long guide.

        Line 147 of a long guide.

        Line 148 of a long guide.

        Line 149 of a long guide.

        Line 150 of a long guide.

        Line 151 of a long guide.

        Line 152 of a long guide.

        Line 153 of a long guide.

        Line 154 of a long guide.

        Line 155 of a long guide.

        Line 156 of a long guide.

        Line 157 of a long guide.

        Line 158 of a long guide.

        Line 159 of a long guide.

        Line 160 of a long guide.

        Line 161 of a long guide.

        Line 162 of a long guide.

        Line 163 of a long guide.

        Line 164 of a long guide.

        Line 165 of a long guide.

        Line 166 of a long guide.

        Line 167 of a long guide.

        Line 168 of a long guide.

        Line 169 of a long guide.

        Line 170 of a long guide.

        Line 171 of a long guide.

        Line 172 of a long guide.

        Line 173 of a long guide.

        Line 174 of a long guide.

        Line 175 of a long guide.

        Line 176 of a long guide.

        Line 177 of a long guide.

        Line 178 of a long guide.

        Line 179 of a long guide.

        Line 180 of a long guide.

        Line 181 of a long guide.

        Line 182 of a long guide.

        Line 183 of a long guide.

        Line 184 of a long guide.

        Line 185 of a long guide.

        Line 186 of a long guide.

        Line 187 of a long guide.

        Line 188 of a long guide.

        Line 189 of a long guide.

        Line 190 of a long guide.

        Line 191 of a long guide.

        Line 192 of a long guide.

        Line 193 of a long guide.

        Line 194 of a long guide.

        Line 195 of a long guide.

        Line 196 of a long guide.

        Line 197 of a long guide.

        Line 198 of a long guide.

        Line 199 of a long guide.

        '
    headers:
      content-disposition:
      - inline; filename="Readme.md"; filename*=UTF-8''Readme.md
      content-length:
      - '5112'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"f87e563ea43c2007a0415be79f7c6e50f48cceb1"'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/tb8abc78-1/raw/Readme.md?ref=HEAD
  response:
    body:
      string: '# Sums


        Adds numbers.

        Line 0 of a long guide.

        Line 1 of a long guide.

        Line 2 of a long guide.

        Line 3 of a long guide.

        Line 4 of a long guide.

        Line 5 of a long guide.

        Line 6 of a long guide.

        Line 7 of a long guide.

        Line 8 of a long guide.

        Line 9 of a long guide.

        Line 10 of a long guide.

        Line 11 of a long guide.

        Line 12 of a long guide.

        Line 13 of a long guide.

        Line 14 of a long guide.

        Line 15 of a long guide.

        Line 16 of a long guide.

        Line 17 of a long guide.

        Line 18 of a long guide.

        Line 19 of a long guide.

        Line 20 of a long guide.

        Line 21 of a long guide.

        Line 22 of a long guide.

        Line 23 of a long guide.

        Line 24 of a long guide.

        Line 25 of a long guide.

        Line 26 of a long guide.

        Line 27 of a long guide.

        Line 28 of a long guide.

        Line 29 of a long guide.

        Line 30 of a long guide.

        Line 31 of a long guide.

        Line 32 of a long guide.

        Line 33 of a long guide.

        Line 34 of a long guide.

        Line 35 of a long guide.

        Line 36 of a long guide.

        Line 37 of a long guide.

        Line 38 of a long guide.

        Line 39 of a long guide.

        Line 40 of a long guide.

        Line 41 of a long guide.

        Line 42 of a long guide.

        Line 43 of a long guide.

        Line 44 of a long guide.

        Line 45 of a long guide.

        Line 46 of a long guide.

        Line 47 of a long guide.

        Line 48 of a long guide.

        Line 49 of a long guide.

        Line 50 of a long guide.

        Line 51 of a long guide.

        Line 52 of a long guide.

        Line 53 of a long guide.

        Line 54 of a long guide.

        Line 55 of a long guide.

        Line 56 of a long guide.

        Line 57 of a long guide.

        Line 58 of a long guide.

        Line 59 of a long guide.

        Line 60 of a long guide.

        Line 61 of a long guide.

        Line 62 of a long guide.

        Line 63 of a long guide.

        Line 64 of a long guide.

        Line 65 of a long guide.

        Line 66 of a long guide.

        Line 67 of a long guide.

        Line 68 of a long guide.

        Line 69 of a long guide.

        Line 70 of a long guide.

        Line 71 of a long guide.

        Line 72 of a long guide.

        Line 73 of a long guide.

        Line 74 of a long guide.

        Line 75 of a long guide.

        Line 76 of a long guide.

        Line 77 of a long guide.

        Line 78 of a long guide.

        Line 79 of a long guide.

        Line 80 of a long guide.

        Line 81 of a long guide.

        Line 82 of a long guide.

        Line 83 of a long guide.

        Line 84 of a long guide.

        Line 85 of a long guide.

        Line 86 of a long guide.

        Line 87 of a long guide.

        Line 88 of a long guide.

        Line 89 of a long guide.

        Line 90 of a long guide.

        Line 91 of a long guide.

        Line 92 of a long guide.

        Line 93 of a long guide.

        Line 94 of a long guide.

        Line 95 of a long guide.

        Line 96 of a long guide.

        Line 97 of a long guide.

        Line 98 of a long guide.

        Line 99 of a long guide.

        Line 100 of a long guide.

        Line 101 of a long guide.

        Line 102 of a long guide.

        Line 103 of a long guide.

        Line 104 of a long guide.

        Line 105 of a long guide.

        Line 106 of a long guide.

        Line 107 of a long guide.

        Line 108 of a long guide.

        Line 109 of a long guide.

        Line 110 of a long guide.

        Line 111 of a long guide.

        Line 112 of a long guide.

        Line 113 of a long guide.

        Line 114 of a long guide.

        Line 115 of a long guide.

        Line 116 of a long guide.

        Line 117 of a long guide.

        Line 118 of a long guide.

        Line 119 of a long guide.

        Line 120 of a long guide.

        Line 121 of a long guide.

        Line 122 of a long guide.

        Line 123 of a long guide.

        Line 124 of a long guide.

        Line 125 of a long guide.

        Line 126 of a long guide.

        Line 127 of a long guide.

        Line 128 of a long guide.

        Line 129 of a long guide.

        Line 130 of a long guide.

        Line 131 of a long guide.

        Line 132 of a long guide.

        Line 133 of a long guide.

        Line 134 of a long guide.

        Line 135 of a long guide.

        Line 136 of a long guide.

        Line 137 of a long guide.

        Line 138 of a long guide.

        Line 139 of a long guide.

        Line 140 of a long guide.

        Line 141 of a long guide.

        Line 142 of a long guide.

        Line 143 of a long guide.

        Line 144 of a long guide.

        Line 145 of a long guide.

        Line 146 of a long guide.

        Line 147 of a long guide.

        Line 148 of a long guide.

        Line 149 of a long guide.

        Line 150 of a long guide.

        Line 151 of a long guide.

        Line 152 of a long guide.

        Line 153 of a long guide.

        Line 154 of a long guide.

        Line 155 of a long guide.

        Line 156 of a long guide.

        Line 157 of a long guide.

        Line 158 of a long guide.

        Line 159 of a long guide.

        Line 160 of a long guide.

        Line 161 of a long guide.

        Line 162 of a long guide.

        Line 163 of a long guide.

        Line 164 of a long guide.

        Line 165 of a long guide.

        Line 166 of a long guide.

        Line 167 of a long guide.

        Line 168 of a long guide.

        Line 169 of a long guide.

        Line 170 of a long guide.

        Line 171 of a long guide.

        Line 172 of a long guide.

        Line 173 of a long guide.

        Line 174 of a long guide.

        Line 175 of a long guide.

        Line 176 of a long guide.

        Line 177 of a long guide.

        Line 178 of a long guide.

        Line 179 of a long guide.

        Line 180 of a long guide.

        Line 181 of a long guide.

        Line 182 of a long guide.

        Line 183 of a long guide.

        Line 184 of a long guide.

        Line 185 of a long guide.

        Line 186 of a long guide.

        Line 187 of a long guide.

        Line 188 of a long guide.

        Line 189 of a long guide.

        Line 190 of a long guide.

        Line 191 of a long guide.

        Line 192 of a long guide.

        Line 193 of a long guide.

        Line 194 of a long guide.

        Line 195 of a long guide.

        Line 196 of a long guide.

        Line 197 of a long guide.

        Line 198 of a long guide.

        Line 199 of a long guide.

        '
    headers:
      content-disposition:
      - inline; filename="Readme.md"; filename*=UTF-8''Readme.md
      content-length:
      - '5112'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"f87e563ea43c2007a0415be79f7c6e50f48cceb1"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
