# Plain requests and the call that each should produce, both model-labelled. docs/performance.md gives the method.
# `wording` names an argument that any phrasing satisfies.
- request: "Give me a quick orientation on https://git.example.com/acme/shop."
  tool: browse_projects
  arguments: {"action": "overview", "projectId": "acme/shop"}
- request: "Find public Rust projects about parsers."
  tool: browse_projects
  arguments: {"action": "search", "search": "parser", "visibility": "public", "with_programming_language": "Rust"}
  wording: search
- request: "List the projects I have starred."
  tool: browse_projects
  arguments: {"action": "list", "starred": true}
- request: "Does the namespace acme/platform exist?"
  tool: browse_namespaces
  arguments: {"action": "verify", "namespaceId": "acme/platform"}
- request: "Show Bob's commits to src/api in acme/shop since 1 March 2026."
  tool: browse_commits
  arguments: {"action": "list", "projectId": "acme/shop", "author": "Bob", "path": "src/api", "since": "2026-03-01"}
- request: "What did commit 9fceb02 change in README.md of acme/shop?"
  tool: browse_commits
  arguments: {"action": "diff", "projectId": "acme/shop", "sha": "9fceb02", "path": "README.md"}
- request: "Which commits are on main but not in v1.2.0 of acme/shop?"
  tool: browse_commits
  arguments: {"action": "compare", "projectId": "acme/shop", "base": "v1.2.0", "head": "main"}
- request: "What is waiting for me in my notifications?"
  tool: browse_events
  arguments: {"action": "inbox"}
- request: "What happened to issues in acme/shop after 2026-05-01?"
  tool: browse_events
  arguments: {"action": "project", "projectId": "acme/shop", "target_type": "issue", "after": "2026-05-01"}
- request: "Find the user Иван Петров."
  tool: get_users
  arguments: {"search": "Иван Петров"}
- request: "Who has access to acme/shop, counting access through groups?"
  tool: list_project_members
  arguments: {"projectId": "acme/shop", "include_inherited": true}
- request: "Show me the attachment https://git.example.com/acme/shop/uploads/66dbcd21ec5d24ed6ea225176098d52b/crash.png."
  tool: download_attachment
  arguments: {"projectId": "acme/shop", "secret": "66dbcd21ec5d24ed6ea225176098d52b", "filename": "crash.png"}
- request: "Create a public repository called notes with a README."
  tool: manage_repository
  arguments: {"action": "create", "name": "notes", "visibility": "public", "initialize_with_readme": true}
- request: "Fork acme/shop into the namespace tools."
  tool: manage_repository
  arguments: {"action": "fork", "projectId": "acme/shop", "namespace_path": "tools"}
- request: "Make a branch hotfix from tag v1.2.0 in acme/shop."
  tool: create_branch
  arguments: {"projectId": "acme/shop", "branch": "hotfix", "ref": "v1.2.0"}
- request: "Read lines 10 to 40 of the wiki page Deploy-Guide in acme/shop."
  tool: get_wiki_page
  arguments: {"projectId": "acme/shop", "page_name": "Deploy-Guide", "start_line": 10, "end_line": 40}
- request: "In the wiki page Deploy-Guide of acme/shop, change \"port 80\" to \"port 443\"."
  tool: update_wiki_page
  arguments: {"projectId": "acme/shop", "page_name": "Deploy-Guide", "old_text": "port 80", "content": "port 443"}
- request: "Rename the wiki page Old-Notes in acme/shop to \"Archive\", keeping its text."
  tool: update_wiki_page
  arguments: {"projectId": "acme/shop", "page_name": "Old-Notes", "title": "Archive", "content": ""}
- request: "Which wiki page in acme/shop mentions Kubernetes?"
  tool: search
  arguments: {"projectId": "acme/shop", "scope": "wiki", "query": "Kubernetes"}
- request: "Read setup.py, tox.ini and src/app.py on branch dev of acme/shop."
  tool: get_file_content
  arguments: {"projectId": "acme/shop", "paths": ["setup.py", "tox.ini", "src/app.py"], "ref": "dev"}
- request: "In acme/shop, on a new branch fix-typo from main, replace \"recieve\" with \"receive\" in README.md; commit message \"Fix typo\"."
  tool: commit_files
  arguments: {"projectId": "acme/shop", "branch": "fix-typo", "start_ref": "main", "message": "Fix typo", "files": [{"op": "update", "path": "README.md", "old_text": "recieve", "content": "receive"}]}
- request: "On main of acme/shop, move docs/a.md to docs/b.md and delete old.txt in one commit with the message \"Tidy\"."
  tool: commit_files
  arguments: {"projectId": "acme/shop", "branch": "main", "message": "Tidy", "files": [{"op": "move", "from_path": "docs/a.md", "path": "docs/b.md"}, {"op": "delete", "path": "old.txt"}]}
- request: "Publish release v1.3.0 of acme/shop from main, titled \"Spring\", with the notes \"Faster checkout\"."
  tool: manage_refs
  arguments: {"action": "create_release", "projectId": "acme/shop", "tag": "v1.3.0", "ref": "main", "title": "Spring", "description": "Faster checkout"}
- request: "Delete the branch fix-typo in acme/shop."
  tool: manage_refs
  arguments: {"action": "delete_branch", "projectId": "acme/shop", "branch": "fix-typo"}
- request: "List the open issues labelled bug that are assigned to bob in acme/shop."
  tool: browse_issues
  arguments: {"action": "list", "projectId": "acme/shop", "labels": ["bug"], "assignee": "bob", "state": "open"}
- request: "List the issues that alice wrote, in all projects."
  tool: browse_issues
  arguments: {"action": "list", "author": "alice", "state": "all"}
- request: "On issue 12 of acme/shop add the label bug, assign bob, set milestone v2 and comment \"Confirmed\"."
  tool: manage_issue
  arguments: {"action": "update", "projectId": "acme/shop", "number": 12, "add_labels": ["bug"], "assignees": ["bob"], "milestone": "v2", "comment": "Confirmed"}
- request: "Take the milestone off issue 12 of acme/shop and close it."
  tool: manage_issue
  arguments: {"action": "update", "projectId": "acme/shop", "number": 12, "clear": ["milestone"], "state": "closed"}
- request: "Create a label \"needs-info\" with colour #ff8800 in acme/shop."
  tool: manage_planning
  arguments: {"action": "create_label", "projectId": "acme/shop", "name": "needs-info", "color": "#ff8800"}
- request: "Open a draft merge request in acme/shop from fix-typo to main, titled \"Fix typo\", with bob as reviewer."
  tool: manage_merge_request
  arguments: {"action": "create", "projectId": "acme/shop", "source_branch": "fix-typo", "target_branch": "main", "title": "Fix typo", "draft": true, "reviewers": ["bob"]}
- request: "What is blocking merge request 7 of acme/shop?"
  tool: browse_merge_requests
  arguments: {"action": "get", "projectId": "acme/shop", "number": 7}
- request: "Request changes on merge request 7 of acme/shop, saying \"Needs a test\", with the comment \"Off by one\" on new line 42 of src/cart.py."
  tool: manage_merge_request
  arguments: {"action": "review", "projectId": "acme/shop", "number": 7, "verdict": "request_changes", "comment": "Needs a test", "comments": [{"path": "src/cart.py", "line": 42, "body": "Off by one"}]}
- request: "Answer \"Done\" in thread 6a9c1750 of merge request 7 in acme/shop."
  tool: manage_merge_request
  arguments: {"action": "reply", "projectId": "acme/shop", "number": 7, "thread_id": "6a9c1750", "comment": "Done"}
- request: "Mark merge request 7 of acme/shop as ready for review."
  tool: manage_merge_request
  arguments: {"action": "update", "projectId": "acme/shop", "number": 7, "state": "ready"}
- request: "Squash-merge merge request 7 of acme/shop; I reviewed head 4f2a9c1d7e."
  tool: manage_merge_request
  arguments: {"action": "merge", "projectId": "acme/shop", "number": 7, "sha": "4f2a9c1d7e", "method": "squash"}
- request: "Why did CI fail on merge request 7 of acme/shop?"
  tool: browse_pipelines
  arguments: {"action": "diagnose", "projectId": "acme/shop", "number": 7}
- request: "Search the log of job 881 in acme/shop for \"Timeout\"."
  tool: browse_pipelines
  arguments: {"action": "log", "projectId": "acme/shop", "job_id": 881, "grep": "Timeout"}
- request: "Retry pipeline 340 in acme/shop."
  tool: manage_pipeline
  arguments: {"action": "retry", "projectId": "acme/shop", "pipeline_id": 340}
- request: "Which API operation lists a project's webhooks?"
  tool: browse_api
  arguments: {"action": "find", "query": "project webhooks"}
  wording: query
- request: "Where in the code of acme/shop is parse_config mentioned?"
  tool: search
  arguments: {"projectId": "acme/shop", "scope": "code", "query": "parse_config"}
