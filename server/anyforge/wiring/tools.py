"""List every tool, in the order of `tools/list`."""

import anyforge.features.overview.tools
import anyforge.features.reviews.tools  # noqa: F401 - these two add actions to other features' tools
from anyforge.features.access.tools import manage_access
from anyforge.features.activity.tools import browse_events, manage_inbox
from anyforge.features.attachments.tools.downloading import download_attachment
from anyforge.features.attachments.tools.uploading import upload_attachment
from anyforge.features.ci.tools.control import manage_pipeline
from anyforge.features.ci.tools.reading import browse_pipelines
from anyforge.features.commits.tools import browse_commits
from anyforge.features.files.tools.committing import commit_files
from anyforge.features.files.tools.reading import get_file_content
from anyforge.features.issues.tools import browse_issues, manage_issue
from anyforge.features.merge_requests.tools.editing import browse_merge_requests, manage_merge_request
from anyforge.features.people.tools.namespaces import browse_namespaces, list_group_iterations
from anyforge.features.people.tools.users import get_users, list_project_members
from anyforge.features.planning.tools import manage_planning
from anyforge.features.projects.tools.creating import manage_repository
from anyforge.features.projects.tools.finding import browse_projects
from anyforge.features.raw_api.tools import browse_api, manage_api
from anyforge.features.refs.tools import browse_refs, create_branch, manage_refs
from anyforge.features.search.tools import search
from anyforge.features.wiki.tools import (
    create_wiki_page,
    delete_wiki_page,
    get_wiki_page,
    get_wiki_revisions,
    list_wiki_pages,
    update_wiki_page,
)

TOOLS = (
    download_attachment,
    browse_commits,
    browse_events,
    browse_namespaces,
    list_group_iterations,
    browse_projects,
    get_users,
    list_project_members,
    create_branch,
    manage_repository,
    list_wiki_pages,
    get_wiki_page,
    get_wiki_revisions,
    create_wiki_page,
    update_wiki_page,
    delete_wiki_page,
    commit_files,
    get_file_content,
    browse_refs,
    manage_refs,
    search,
    browse_issues,
    manage_issue,
    manage_planning,
    manage_inbox,
    upload_attachment,
    browse_merge_requests,
    manage_merge_request,
    manage_pipeline,
    browse_pipelines,
    manage_access,
    browse_api,
    manage_api,
)
