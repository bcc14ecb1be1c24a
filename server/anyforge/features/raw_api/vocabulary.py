"""Map people's words to the forges' words for the same, for `browse_api find`."""

_FILLER = """a an the of in on for to from with by this that these is are was were and or as at it its who what
how much many do does did has have be am i we our will can out up down now two all every into about another
own old"""
FILLER = frozenset(_FILLER.split())
# Words of a path that a query need not say.
IMPLIED = "projects repos repository"
# What follows one of these says how, and less often what.
DETAIL_STARTS = frozenset(("from", "before", "after", "by", "with", "using"))

READS, ADDS, EDITS, REMOVES = ("GET",), ("POST", "PUT"), ("PUT", "PATCH"), ("DELETE",)
SETS, UNDOES = ("PUT", "POST", "PATCH"), ("DELETE", "POST")
Methods = tuple[str, ...]


def _by_verb(groups: dict[str, Methods]) -> dict[str, Methods]:
    return {verb: methods for verbs, methods in groups.items() for verb in verbs.split()}


# These say nothing but the method, unless a path ends in one.
VERBS = _by_verb(
    {
        "list show get read view see find which check fetch download look search count compare inspect": READS,
        "create add new register give grant open post record put": ADDS,
        "set mark make allow let require demand enable": SETS,
        "update edit change modify rename configure replace adjust alter": EDITS,
        "delete remove revoke drop kick discard destroy throw rid strip detach disband dissolve": REMOVES,
    }
)
# These ask for the opposite of another word: to withdraw an approval is to unapprove.
UNDOING = frozenset(("stop", "cancel", "withdraw", "undo", "disable", "off"))
METHODS = VERBS | _by_verb(
    {
        "forbid prevent restrict thumbs upvote": SETS,
        "protect invite pin watch star follow lock trigger attach upload": ADDS,
        "unprotect unpin unwatch unstar unfollow unlock stop cancel withdraw undo": UNDOES,
        "disable off": (*SETS, *UNDOES),
    }
)

QUESTION = r"(who|whose|what|which|when|where|is|are|was|were|has|do|does|did|can|how (many|much|long|often))\b"
# A first word that has an object is a verb, whether or not we know it.
COMMAND = r"\w+ ((up|down|out|over|with|on|to) )?(an?|the|my|our|this|that|some\w+|all|every|two|up|down)\b"

GROUP, PROJECT = r"\b(group|org|organi[sz]ation)\b", r"\b(project|repo)"
MERGE_REQUEST = r"\b((merge|pull) request|mr|pr)s?\b"

# A phrase counts when the query has all of its words.
SYNONYMS = {
    "webhook": "hooks",
    "delivery": "events",
    "repo,repository,project": "repos projects repository",
    "organization,organisation,org,group": "orgs groups",
    "member,collaborator,people": "members collaborators",
    "permission,role": "permission members",
    "comment,note,thread": "comments notes discussions",
    "reaction,react,emoji,thumbs,upvote": "reactions award emoji",
    "ci variable,env variable,environment variable": "variables",
    "ci secret": "secrets variables",
    "workflow,pipeline,build": "actions pipelines runs",
    "cron,nightly": "schedules",
    "docker,container,image": "registry",
    "attachment,asset,attach,upload": "assets uploads",
    "my,me,current": "user",
    "ssh": "keys",
    "watch,subscribe": "subscription subscribe subscribers",
    "watcher": "subscribers",
    "star": "starred stargazers starrers",
    "run,trigger,start": "play dispatches",
    "rerun,restart": "retry",
    "abort": "cancel",
    "import,migrate": "import migrate",
    "from template": "generate",
    "validate": "lint",
    "ticket,bug": "issues",
    "due date": "deadline",
    "timer": "stopwatch",
    "sprint": "iterations",
    "kanban": "boards",
    "gist,paste": "snippets",
    "history,activity": "events timeline activities",
    "related,depend": "links dependencies",
    "stats": "statistics",
    "picture,logo": "avatar",
    "folder,directory": "tree contents",
    "file": "contents",
    "diff": "compare changes",
    "invite": "invitations",
    "todo,inbox": "todos notifications",
    "ban": "block",
    "mirror": "remote",
    "off,disable": "cancel active enabled",
    "auto merge": "succeeds",
    "update branch": "rebase",
    "access,right": "permission members collaborators",
    "user,person,someone,somebody": "members",
    "notification,notify,notified": "subscription subscribe",
    "follow": "followers",
    "wipe,purge,clear": "erase",
    "duplicate,copy": "clone fork",
    "sign": "signature",
    "branch contain,tag contain": "refs",
    "release note": "changelog",
    "ancestor": "base",
    "clean,gc,garbage": "housekeeping",
    "storage,disk,space": "quota statistics",
    "downstream,child pipeline": "bridges",
    "private,public,visibility": "visibility private",
    "undo,roll back,rollback": "revert",
    "renew,regenerate": "rotate reset",
    "shut,halt,kill": "stop cancel",
    "hour,minute": "time spent",
    "forbid,prevent,restrict,force push": "protected protections",
    "result,outcome": "statuses",
    "zip,tarball": "archive",
    "upstream": "sync",
    "accept": "approve",
    "account": "users",
    "admit,join": "access requests",
    "announce,announcement,banner": "broadcast messages",
    "approver,sign off": "approval rules",
    "back up,backup": "export",
    "bot": "service accounts",
    "column": "lists",
    "decline,deny,refuse": "reject",
    "download,binary": "assets artifacts",
    "hand over,ownership": "transfer",
    "happen,change log": "events timeline",
    "hide,conceal,publicize": "public",
    "involved,take part,took part": "participants",
    "licence": "licenses",
    "limit": "quota",
    "maintenance,task": "cron housekeeping",
    "password,credential": "secrets variables",
    "permit,whitelist": "allowlist",
    "reactivate,unlock,reinstate": "activate unblock unban",
    "recover,undelete,bring back": "restore",
    "redeliver": "resend",
    "remind,reminder": "todo",
    "sort,rearrange,position": "reorder",
    "subgroup": "groups",
    "suspend": "block deactivate",
    "toggle": "feature flags",
    "website,site": "pages",
    "refresh,synchronize,synchronise": "sync",
}
