"""State what the jobs are asked to do, and what they must find."""

from datetime import date, timedelta

from accounts import ORGANISATION
from bench import content, seed

RECENT = 5
ORIENTATION = ("main", "Makefile", "polls pressure gauges", content.COMMIT_SUBJECTS[-1])
ISSUE_TEXTS = ("two harbours", *seed.REMARKS)
TRIAGE_LABEL, TRIAGE_REMARK = "priority-high", "Thanks, I can reproduce it. We will quote the field in 1.1."
BRANCH, TITLE, OLD, NEW = "timeout-60", "Double the timeout", "TIMEOUT_SECONDS = 30", "TIMEOUT_SECONDS = 60"
INLINE = {content.MODULES[0]: "Could this be a setting?", content.MODULES[1]: "Please share this constant."}
INLINE_LINE, VERDICT_REMARK = 3, "Two small things."
OLD_LINE, NEW_LINE = "reading 57 by more than two percent", "reading 57 by more than one percent"
FIXED_PAGE = seed.WIKI[seed.LONG_PAGE].replace(OLD_LINE, NEW_LINE)
TAG = "v1.1.0"
UNRELEASED = content.COMMIT_SUBJECTS[content.COMMIT_SUBJECTS.index(seed.TAGGED_SUBJECT) + 1 :]
NOTES = "".join(f"- {subject}\n" for subject in UNRELEASED)

GROUP = ORGANISATION
SERVICES = tuple(content.PROJECTS)[1:11]
SERVICE_FILE = content.MODULES[0]
REGEX, MATCHING = r"gauge-\d+\.internal", {name: f"gauge-{place}.internal" for place, name in enumerate(SERVICES[:4])}
# Each merged request's title, and its project.
MERGED = dict(zip(content.COMMIT_SUBJECTS[:6], SERVICES, strict=False))
BLAMED_TITLE, BLAMED_LINE = content.COMMIT_SUBJECTS[0], 3
A_WEEK_AGO = (date.today() - timedelta(days=7)).isoformat()
OPEN_TITLES = content.ISSUE_TITLES
AMENDED, FROM_THE_TARGET = "RETRIES = 5", "Released on Fridays."
SWEPT_LABEL, SWEPT, UNSWEPT = "needs-triage", 30, 10
BEHIND_BRANCH = "feature"


def edited(path: str) -> str:
    return content.module(path).replace(OLD, NEW)
