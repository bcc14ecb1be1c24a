"""A workflow that does not parse makes no run, so the checks that did run must not pass for all of CI."""

import pytest

from features.merge_requests.helpers import open_merge_request, report_ci, until_checked


@pytest.mark.only("gitea")
async def test_get_list_and_overview_do_not_show_a_pass(forge, agent):
    project = await forge.project({".gitea/workflows/lint.yml": "on: push\njobs: [\n"})
    opened = await open_merge_request(forge, project, {"b.txt": "two\n"})
    until_checked(forge, opened)
    main = await forge.api("GET", f"{forge.route(project)}/branches/main")
    for sha in (opened.sha, main["commit"]["id"]):
        await report_ci(forge, opened, "success", sha=sha)
    for tool, action, place in (("browse_merge_requests", "get", opened.url), ("browse_projects", "overview", project)):
        found = await agent.call(tool, action=action, projectId=place)
        assert found["ci"] == "failed" and "lint.yml is not valid YAML" in found["note"]
    found = await agent.call("browse_merge_requests", action="list", projectId=project, with_status=True)
    assert [row["ci"] for row in found["items"]] == ["failed"] and "lint.yml is not valid YAML" in found["note"]
