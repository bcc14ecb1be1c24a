"""Say in a few words what each verb does. An action's docstring only adds to its tool's summary, which help lacks."""

# What the verbs of a noun act on, where they name nothing else.
THINGS = {
    "project": "project",
    "issue": "issue",
    "mr": "merge request",
    "ci": "pipeline",
    "commit": "commit",
    "file": "file",
    "wiki": "wiki page",
}
# The verbs whose names do not make a title.
TITLES = {
    "project search": "Find projects",
    "project overview": "Sum up a project",
    "project sync": "Update a fork",
    "issue link": "Link two issues",
    "issue unlink": "Unlink two issues",
    "mr merge": "Merge it",
    "mr request-review": "Ask for a review",
    "mr diff": "Show the changes",
    "mr update-branch": "Catch up with the target",
    "mr reply": "Reply in a thread",
    "mr resolve": "Resolve a thread",
    "mr unresolve": "Reopen a thread",
    "ci diagnose": "Explain a failure",
    "ci log": "Show a job's log",
    "ci run": "Start a pipeline",
    "ci lint": "Check the configuration",
    "commit count": "Count commits",
    "commit diff": "Show a commit's changes",
    "commit compare": "Compare two refs",
    "commit blame": "Blame a file",
    "file commit": "Commit without a clone",
    "ref release": "Show a release",
    "activity user": "List a user's events",
    "activity project": "List a project's events",
    "activity inbox": "Show your inbox",
    "activity mark-done": "Clear rows of your inbox",
    "attachment download": "Download an attachment",
    "attachment upload": "Attach a file",
    "api find": "Find an operation",
    "api describe": "Describe an operation",
    "api call": "Send a GET",
    "api write": "Send any other request",
    "search": "Search",
}


def title_of(words: str) -> str:
    """Return a verb's title: `issue create-label` creates a label, and `ref tags` lists tags."""
    if words in TITLES:
        return TITLES[words]
    noun, _, name = words.partition(" ")
    does, _, thing = name.partition("-")
    if not thing and does.endswith("s"):
        return f"List {does}"
    thing = thing.replace("-", " ") or THINGS.get(noun, "")
    if does == "list" and thing:
        return f"List {thing}s"
    article = "" if not thing or thing.endswith("s") else "an " if thing[0] in "aeio" else "a "
    return f"{'Show' if does == 'get' else does.capitalize()} {article}{thing}".rstrip()
