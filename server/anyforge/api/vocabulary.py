"""People's words, and the forges' words for the same."""

_FILLER = "a an the of in on for to from with by this that these is are and or as at it its who what"
FILLER = frozenset(_FILLER.split())
IMPLIED = "projects repos repository"
"""Words of a path that a query need not say."""

_VERBS = {
    "list show get read view see find which check": ("GET",),
    "create add new make register invite": ("POST", "PUT"),
    "set": ("PUT", "POST", "PATCH"),
    "update edit change modify rename configure replace": ("PUT", "PATCH"),
    "delete remove revoke drop": ("DELETE",),
}
METHODS = {verb: methods for verbs, methods in _VERBS.items() for verb in verbs.split()}

SYNONYMS = {
    "webhook": "hooks",
    "repo,repository,project": "repos projects repository",
    "mr,pr": "merge requests pulls",
    "merge request": "pulls",
    "pull request": "merge",
    "organization,organisation,org,group": "orgs groups",
    "member,collaborator": "members collaborators",
    "comment,note": "comments notes discussions",
    "reaction,emoji": "reactions award emoji",
    "ci,workflow,pipeline": "actions pipelines",
    "docker,container,image": "registry",
    "attachment,asset": "assets uploads",
    "my,me,current": "user",
    "ssh": "keys",
    "watch,subscribe": "subscription subscribe",
    "star": "starred stargazers starrers",
    "run,trigger,start": "play dispatches",
    "import,migrate": "import migrate",
    "validate": "lint",
    "tag": "tags",
}
