"""List what each forge can do, from which version.

The dispatcher, the tool list, `doctor` and the docs all read this.
"""

from typing import Literal

from msgspec import Struct

from anyforge.errors import Unsupported
from anyforge.settings import Family

Product = Literal["gitlab", "forgejo", "gitea"]
Version = tuple[int, ...]

ALWAYS: Version = (0,)
PRODUCTS: dict[Family, tuple[Product, ...]] = {"gitlab": ("gitlab",), "forgejo": ("forgejo", "gitea")}
TITLES: dict[Product, str] = {"gitlab": "GitLab", "forgejo": "Forgejo", "gitea": "Gitea"}


class Server(Struct, frozen=True):
    product: Product
    # None where the server does not tell. It is then taken for the newest.
    version: Version | None = None
    # The version in the server's own words.
    reported: str = ""

    def __str__(self) -> str:
        return f"{TITLES[self.product]} {dotted(self.version or ())}".rstrip()


class Capability(Struct, frozen=True):
    """Name something that only some servers can do. Each forge's field is the first version that can, or None."""

    # Follows "cannot".
    deed: str
    advice: str = ""
    gitlab: Version | None = None
    forgejo: Version | None = None
    gitea: Version | None = None
    # It only picks between two ways to one result, so users are not told of it.
    is_internal: bool = False

    def since(self, product: Product) -> Version | None:
        return {"gitlab": self.gitlab, "forgejo": self.forgejo, "gitea": self.gitea}[product]

    def is_on(self, server: Server) -> bool:
        first = self.since(server.product)
        return first is not None and (server.version is None or server.version >= first)

    def of_family(self, family: Family) -> bool | None:
        """Tell whether every server of a family has this, or none. Return None where it depends on the server."""
        firsts = {self.since(product) for product in PRODUCTS[family]}
        return True if firsts == {ALWAYS} else False if firsts == {None} else None

    def refusal(self, refuser: Server | Family) -> Unsupported:
        if isinstance(refuser, Server):
            who, first = str(refuser), self.since(refuser.product)
            later = f" It can from version {dotted(first)}." if first and first != ALWAYS else ""
        else:
            who, later = " and ".join(TITLES[product] for product in PRODUCTS[refuser]), ""
        return Unsupported(f"{who} cannot {self.deed}.{later} {self.advice}".rstrip())


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def table() -> list[Capability]:
    return [row for row in globals().values() if isinstance(row, Capability)]


# Projects
ORDER_BY_SIMILARITY = Capability("order by similarity", "Use another order_by, or none.", gitlab=ALWAYS)
CREATE_INTERNAL_PROJECTS = Capability("give a project the visibility internal", "Use private or public.", gitlab=ALWAYS)
NAME_AN_UNBORN_BRANCH = Capability(
    "set the default_branch of an empty repository",
    "Add initialize_with_readme: true. Without it, the first branch that is pushed becomes the default.",
    forgejo=ALWAYS,
    gitea=ALWAYS,
)
# On Forgejo and Gitea, a repository's administrators pass every such check.
DENY_WHAT_IS_OFF = Capability("keep everybody from a feature that is off", gitlab=ALWAYS, is_internal=True)

# People
LIST_ITERATIONS = Capability(
    "list iterations", "Milestones do the same job: browse_issues milestones lists a project's.", gitlab=ALWAYS
)
LIST_BOTS = Capability("list bot accounts", "Omit exclude_humans: only people are listed.", gitlab=ALWAYS)
TELL_PEOPLE_FROM_BOTS = Capability(
    "apply humans and exclude_humans",
    "exclude_internal with without_project_bots leaves out every bot but service accounts.",
    gitlab=(17, 3),
    forgejo=ALWAYS,
    gitea=ALWAYS,
)

# Activity
LIST_OTHER_EVENTS = Capability(
    "list the events of milestones, snippets or users", "Use issue, merge_request, note or project.", gitlab=ALWAYS
)

# Attachments
DOWNLOAD_ATTACHMENTS = Capability(
    "serve an attachment to a token", "Open its URL in a browser.", gitlab=(17, 4), forgejo=ALWAYS, gitea=ALWAYS
)
GROUP_UPLOADS = Capability("keep a group's uploads", "Give project_id.", gitlab=ALWAYS, is_internal=True)

# Files
SET_EXECUTABLE = Capability("make a file executable through its API", gitlab=ALWAYS, is_internal=True)
COMMIT_ONTO_A_SHA = Capability("start a commit's new branch at a sha", gitlab=ALWAYS, is_internal=True)
MOVE_WITHOUT_CONTENT = Capability("move a file without being sent its content", gitlab=ALWAYS, is_internal=True)

# Commits
FILTER_COMMITS = Capability("filter a list of commits exactly", gitlab=ALWAYS, is_internal=True)
# Others know only the commit by which a request was merged.
NAME_ANY_COMMITS_REQUEST = Capability("name the merge request of any commit", gitlab=ALWAYS, is_internal=True)

# Releases
DRAFT_RELEASES = Capability("keep a release as a draft", "Create it when it is ready.", forgejo=ALWAYS, gitea=ALWAYS)
MARK_PRERELEASES = Capability(
    "mark a prerelease",
    "Leave prerelease out: anyforge takes a tag such as v2.0.0-rc1 for one.",
    forgejo=ALWAYS,
    gitea=ALWAYS,
)

# Issues and lists of tickets
FILTER_ACROSS_PROJECTS = Capability(
    "filter several projects by source_branch, target_branch or a reviewer other than me",
    "Give projectId.",
    gitlab=ALWAYS,
)
ISSUE_TYPES = Capability("keep tasks, incidents or epics", "Use an issue with a label.", gitlab=ALWAYS)
EPICS = Capability("reach a group's epics", "A milestone or a label can gather issues.", gitlab=(17, 7))
READ_EPIC_COMMENTS = Capability("list an epic's comments", "Read them on the epic's page.", gitlab=(17, 11))
READ_PARENTS = Capability("list an issue's parent and children", "The issue's page shows them.", gitlab=(16, 3))
CONFIDENTIAL_ISSUES = Capability(
    "keep an issue confidential", "All who can read the project read its issues. Use a private project.", gitlab=ALWAYS
)
SPRINTS = Capability(
    "give an issue an iteration or a weight", "A milestone can be a sprint, and a label a weight.", gitlab=ALWAYS
)
RELATED_AND_PARENT_LINKS = Capability(
    "link issues as related or as parent",
    "Use blocks or blocked_by, or mention the other issue in a comment.",
    gitlab=ALWAYS,
)

LIST_A_USERS_TICKETS = Capability("list a user's projects' tickets", forgejo=ALWAYS, gitea=ALWAYS, is_internal=True)
PLAIN_ISSUE_SEARCH = Capability("search without operators", gitlab=ALWAYS, gitea=ALWAYS, is_internal=True)
SEARCH_COMMENTS = Capability("search the comments of tickets", forgejo=ALWAYS, gitea=ALWAYS, is_internal=True)
SHARE_TICKET_NUMBERS = Capability(
    "number issues and pull requests in one series", forgejo=ALWAYS, gitea=ALWAYS, is_internal=True
)
PARSES_MARKDOWN = Capability("tell every kind of code fence from a quick action", gitlab=(17, 0), is_internal=True)
SORT_ISSUES = Capability("sort issues", gitlab=ALWAYS, forgejo=(16,), is_internal=True)
SORT_BY_MERGE_TIME = Capability("sort by the time of the merge", gitlab=(17, 2), is_internal=True)

# Planning
START_MILESTONES = Capability("give a milestone a start date", "Write it in the description.", gitlab=ALWAYS)
ERASE_MILESTONE_DUE_DATES = Capability(
    "erase a due date of a milestone", "Set another, or erase it on the milestone's page.", gitlab=ALWAYS, gitea=ALWAYS
)

# Merge requests
UPDATE_BY_MERGE = Capability("update a branch by a merge of its own", forgejo=ALWAYS, gitea=ALWAYS, is_internal=True)
DISARM_ON_RETARGETING = Capability("cancel an auto-merge when its target changes", gitlab=ALWAYS, is_internal=True)
KEEP_MERGE_OPTIONS = Capability(
    "store delete_branch or method on a merge request", "Give them to the action merge.", gitlab=ALWAYS
)
TEAM_REVIEWERS = Capability(
    "ask a team or group for a review", "Name its members instead.", forgejo=ALWAYS, gitea=ALWAYS
)

# Reviews
RESOLVE_THREADS = Capability(
    "resolve a thread",
    "Answer it with reply; a person can resolve it on the pull request's page.",
    gitlab=ALWAYS,
    gitea=(1, 26),
)
DELETE_INLINE_COMMENTS = Capability(
    "delete one inline comment of several in a review",
    "edit_comment can replace its text; a person can delete it on the pull request's page.",
    gitlab=ALWAYS,
    forgejo=ALWAYS,
    gitea=(1, 27),
)
DELETE_REVIEW_SUMMARIES = Capability(
    "delete a review's summary and keep its verdict or inline comments",
    "edit_comment can replace its text.",
    gitlab=ALWAYS,
)
REQUEST_CHANGES = Capability(
    "request changes through its API",
    "Nothing was posted. The verdict comment posts the same comments without blocking the merge.",
    gitlab=(18, 9),
    forgejo=ALWAYS,
    gitea=ALWAYS,
)
# It came in steps. This is the oldest version whose draft is documented to take a position.
DRAFT_REVIEWS = Capability(
    "leave a review pending through its API",
    "Nothing was posted. Without draft, the review is published at once.",
    gitlab=(16, 4),
    forgejo=ALWAYS,
    gitea=ALWAYS,
)
COMMENT_ON_FILES = Capability(
    "put a comment on a whole file",
    "Nothing was posted. Give each of comments a line, or move its text to comment.",
    gitlab=(16, 4),
    forgejo=ALWAYS,
    gitea=ALWAYS,
)
# The release that changed this is not known. Forgejo 17 is the first that is sure to have it.
AWAIT_EVERY_MATCHING_CHECK = Capability(
    "wait for every check that a required pattern matches", forgejo=(17,), gitea=ALWAYS, is_internal=True
)
COUNT_SUGGESTIONS_FROM_ONE_LINE = Capability("take a bare suggestion for one line", gitlab=ALWAYS, is_internal=True)
REPLY_THROUGH_REVIEW = Capability("add a comment to a submitted review", forgejo=ALWAYS, is_internal=True)
REPLY_TO_COMMENT = Capability("reply to a review comment", gitlab=ALWAYS, gitea=(1, 27), is_internal=True)
SPAN_LINES = Capability("put a comment on several lines", gitlab=ALWAYS, forgejo=(16,), is_internal=True)
JOIN_THREADS_BY_LINE = Capability("show all comments on a line as one thread", gitea=ALWAYS, is_internal=True)
COUNT_LINES_IN_OWN_COMMIT = Capability(
    "number a comment's line in the commit that wrote the line", forgejo=(15,), is_internal=True
)

# CI
ON_THE_RUNS_PAGE = "Use the run's web page."
RETRY_PIPELINES = Capability(
    "retry a run or job",
    f"{ON_THE_RUNS_PAGE} manage_pipeline run starts a workflow anew.",
    gitlab=ALWAYS,
    forgejo=(17,),
    gitea=(1, 26),
)
CANCEL_PIPELINES = Capability("cancel a run", ON_THE_RUNS_PAGE, gitlab=ALWAYS, forgejo=(16,), gitea=(28,))
RUN_VARIABLES = Capability("take variables for one run", "Pass inputs that the workflow declares.", gitlab=ALWAYS)
RUN_INPUTS = Capability("take a pipeline's inputs", "Pass variables.", gitlab=(17, 10), forgejo=ALWAYS, gitea=ALWAYS)
CHOOSE_WORKFLOW = Capability(
    "choose a workflow", "A project has one pipeline definition, so leave out workflow.", forgejo=ALWAYS, gitea=ALWAYS
)
RUN_FOR_A_REQUEST = Capability(
    "start a merge request's pipeline",
    "Give the project's path, and its source branch as ref. Or pass its last run's pipeline_id to retry.",
    gitlab=ALWAYS,
)
LIST_ENVIRONMENTS = Capability(
    "keep environments or deployments",
    "browse_pipelines list, with the workflow that deploys and status success, shows the last commit deployed.",
    gitlab=ALWAYS,
)
PLAY_JOBS = Capability("start a manual job", "Leave out job_id to start a workflow.", gitlab=ALWAYS)
CANCEL_JOBS = Capability(
    "cancel one job", "To cancel its whole run, give the project's path and pipeline_id.", gitlab=ALWAYS
)
FIND_JOBS = Capability(
    "find a job's pipeline", "Pass pipeline_id too, or the job's URL.", gitlab=ALWAYS, forgejo=(17,), gitea=ALWAYS
)
READ_LOGS_BY_ID = Capability(
    "serve a log by job_id, or a private project's logs",
    "For a public project, pass the job's URL.",
    gitlab=ALWAYS,
    forgejo=(16,),
    gitea=ALWAYS,
)
READ_ARTIFACTS = Capability(
    "serve a run's artifacts", "Download them from the run's web page.", gitlab=ALWAYS, forgejo=(16,), gitea=ALWAYS
)
LINT_CONFIGURATION = Capability(
    "lint a CI configuration", "The project's Actions page marks a workflow that is invalid.", gitlab=ALWAYS
)

GITEAS_RUN_ROUTES = Capability("describe runs in GitHub's words", gitea=ALWAYS, is_internal=True)
IDS_IN_RUN_URLS = Capability("put ids in the URLs of runs and jobs", gitea=(1, 26), is_internal=True)
JOBS_THAT_MAY_FAIL = Capability("let a run pass although a job failed", gitea=(1, 27), is_internal=True)
JOBS_BY_ATTEMPT = Capability("list the jobs of a run's earlier attempts", gitea=(1, 27), is_internal=True)
# Forgejo 12 has no such jobs, and which release began them is not known, so the earliest is assumed.
JOBS_WITHOUT_A_STATUS = Capability(
    "post no commit status for a job with an unknown matrix", forgejo=(13,), is_internal=True
)
LOGS_BY_ATTEMPT = Capability("link to each attempt's log", forgejo=(14,), is_internal=True)
TRUE_AS_AN_INPUT = Capability("read the input true as true", forgejo=(14,), gitea=ALWAYS, is_internal=True)
LIST_ARCHIVED_FILES = Capability("list the files of a job's artifacts", gitlab=(18, 8), is_internal=True)
LINT_BY_CONTENT_REF = Capability("call the ref to lint content_ref", gitlab=(16, 10), is_internal=True)
# It came earlier. This is the oldest version in whose source it was seen.
REQUESTS_IN_A_BRANCHS_LIST = Capability(
    "list a merge request's pipelines with its branch's", gitlab=(18, 9), is_internal=True
)

# Projects
HAVE_A_WEBSITE = Capability("give a project a website", "Put it in description.", forgejo=ALWAYS, gitea=ALWAYS)
# GitLab's own templates need Premium, and a group that an administrator has set aside for them.
CREATE_FROM_A_TEMPLATE = Capability(
    "create a project from any other as its template",
    "manage_repository fork copies one, with its history.",
    forgejo=ALWAYS,
    gitea=ALWAYS,
)
ARCHIVE_WITHOUT_LOSS = Capability("keep an archived project's forks", forgejo=ALWAYS, gitea=ALWAYS, is_internal=True)

# Access
HAVE_MAINTAINERS = Capability("give the role maintain", "Its roles are read, write and admin.", gitlab=ALWAYS)
REQUIRE_NAMED_CHECKS = Capability(
    "require named checks on a branch",
    "The project's setting only_allow_merge_if_pipeline_succeeds holds for all its branches.",
    forgejo=ALWAYS,
    gitea=ALWAYS,
)
APPLY_ROLES_AT_ONCE = Capability("apply a new role before it answers", forgejo=ALWAYS, gitea=ALWAYS, is_internal=True)
NEST_GROUPS = Capability(
    "put a group inside another", "Give a name without a slash. add_member with team makes a team.", gitlab=ALWAYS
)
HAVE_TEAMS = Capability(
    "put members in a team", "A subgroup does that: create_group with GROUP/NAME.", forgejo=ALWAYS, gitea=ALWAYS
)

# Search
BAN_FOR_MANY_FETCHES = Capability(
    "ban a user who fetches many projects in a short time", gitlab=ALWAYS, is_internal=True
)

# Signing in
TOKENS_IN_USER_SETTINGS = Capability("list tokens under /-/user_settings", gitlab=(16, 7), is_internal=True)

# The raw API
# Seen on 1.27. Which release after 1.25.5 began it is not known, so the earliest is assumed.
HIDE_A_WEBHOOKS_HEADER = Capability("hide a webhook's authorization header", gitea=(1, 25, 6), is_internal=True)
