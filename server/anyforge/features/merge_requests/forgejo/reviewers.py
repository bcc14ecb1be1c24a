"""Ask people and teams for reviews. A team is named organisation/team, and no username holds a slash."""

from anyforge.errors import ToolError
from anyforge.features.merge_requests.forgejo.protection import name_of
from anyforge.features.merge_requests.port.merging import MergeRequest, ReviewRequests
from anyforge.features.people.port.lookup import Person
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.forgejo.adapter import list_project_teams, owner_of
from anyforge.results import Project
from anyforge_api.forgejo import calls, models


def review_requests(names: list[str]) -> models.PullReviewRequestOptions:
    return models.PullReviewRequestOptions(
        reviewers=[name for name in names if "/" not in name] or None,
        team_reviewers=[name.partition("/")[2] for name in names if "/" in name] or None,
    )


class ForgejoReviewers(BaseAdapter):
    async def teams(self, project: Project) -> list[Person]:
        teams = await list_project_teams(self, project)
        return [Person(f"{owner_of(project)}/{team.name}", team.id or 0) for team in teams]

    async def request_review(self, project: Project, request: MergeRequest, reviewers: list[Person]) -> ReviewRequests:
        names = [person.username for person in reviewers]
        if request.author in names:
            raise ToolError(f"{request.author} is the author, who cannot be a reviewer on Forgejo and Gitea.")
        call = calls.request_reviews(project, request.number, review_requests(names))
        with self.sender.journal.step() as step:
            made = {name_of(review, request).casefold() for review in await self.send(call)}
        if step.writes[-1].reply_unreadable:
            return ReviewRequests(names)
        asked = [name for name in names if name.casefold() in made]
        return ReviewRequests(asked, still_pending=[name for name in names if name not in asked])
