"""Count the tokens of a list of 20 issues, projects and commits."""

from bench import content
from bench.clients import Call, Reply, over_stdio
from bench.content import NAME, OWNER, PROJECT
from bench.replay import Replay
from bench.report import Findings, Panel, Target, figure, section, table
from bench.servers import GITEA_MCP, JMRPLENS, MCP_GITLAB, OURS, OURS_ON_GITLAB, TOOLKIT, ZEREIGHT, Forge, Server
from bench.tokens import LIST_BUDGET

ROWS = {
    "issues": content.ISSUE_TITLES,
    "projects": tuple(f"{OWNER}/{name}" for name in content.PROJECTS),
    "commits": content.COMMIT_SUBJECTS,
}
OUR_CALLS: dict[str, Call] = {
    "issues": ("browse_issues", {"action": "list", "projectId": PROJECT}),
    "projects": ("browse_projects", {"action": "list"}),
    "commits": ("browse_commits", {"action": "list", "projectId": PROJECT}),
}
ON_GITLAB = {"project_id": PROJECT}
ON_GITEA = {"owner": OWNER, "repo": NAME, "limit": 20}
ZEREIGHT_CALLS: dict[str, Call] = {
    "issues": ("list_issues", ON_GITLAB),
    "projects": ("list_projects", {}),
    "commits": ("list_commits", ON_GITLAB),
}
OUR_COLUMNS = {
    "issues": "[].[iid,title,labels,assignees[].username,author.username,updated_at]",
    "projects": "[].[id,path_with_namespace,visibility,last_activity_at,description]",
    "commits": "[].[short_id,authored_date,author_name,title]",
}
LISTS: list[tuple[Server, str, dict[str, Call]]] = [
    (OURS_ON_GITLAB, "", OUR_CALLS),
    (ZEREIGHT, "", ZEREIGHT_CALLS),
    (
        ZEREIGHT,
        ", the caller picking our columns in JMESPath",
        {
            kind: (tool, {**arguments, "summary": False, "jmespath": OUR_COLUMNS[kind]})
            for kind, (tool, arguments) in ZEREIGHT_CALLS.items()
        },
    ),
    (
        JMRPLENS,
        "",
        {
            "issues": ("gitlab_execute_action", {"action": "issue.list", "params": ON_GITLAB}),
            "projects": ("gitlab_execute_action", {"action": "project.list", "params": {"simple": True}}),
            "commits": ("gitlab_execute_action", {"action": "repository.commit_list", "params": ON_GITLAB}),
        },
    ),
    (MCP_GITLAB, "", {"issues": ("gitlab_list_issues", ON_GITLAB), "commits": ("gitlab_list_commits", ON_GITLAB)}),
    (OURS, "", OUR_CALLS),
    (GITEA_MCP, "", {"issues": ("list_issues", ON_GITEA), "projects": ("list_repos", {"limit": 20})}),
    (
        TOOLKIT,
        "",
        {
            "issues": ("gitea_list_issues", ON_GITEA),
            "projects": ("gitea_list_repos", {"limit": 20}),
            "commits": ("gitea_list_commits", ON_GITEA),
        },
    ),
]


def _cell(reply: Reply | None) -> str:
    if reply is None:
        return "no such tool"
    return " + ".join(figure(part) for part in (reply.text_tokens(), reply.structured_tokens()) if part)


async def measure(replays: dict[Forge, Replay], token: str) -> Findings:
    rows, issues, ours = [], dict[str, float](), dict.fromkeys(ROWS, 0)
    for server, manner, calls in LISTS:
        async with over_stdio(server.launch(replays[server.forge].url, token)) as client:
            # A notice that a server gives once is no cost of a list.
            await client.call(*calls["issues"])
            replies = {kind: (await client.call(*call)).showing(*ROWS[kind]) for kind, call in calls.items()}
        rows.append((server.name + manner, server.forge, *(_cell(replies.get(kind)) for kind in ROWS)))
        totals = {kind: reply.text_tokens() + reply.structured_tokens() for kind, reply in replies.items()}
        if not manner:
            issues[server.name] = max(totals["issues"], issues.get(server.name, 0))
        if not server.is_peer:
            ours = {kind: max(ours[kind], totals[kind]) for kind in ROWS}
    markdown = section(
        "Lists of 20",
        "Tokens of the text, plus those of the structured content where a server also sends that.",
        table(("Server", "Forge", *(kind.title() for kind in ROWS)), rows),
    )
    targets = [
        Target(f"20 {kind}, tokens", f"at most {LIST_BUDGET}", figure(count), count <= LIST_BUDGET)
        for kind, count in ours.items()
    ]
    return Findings(markdown, targets, [Panel("A list of 20 issues, tokens", issues)])
