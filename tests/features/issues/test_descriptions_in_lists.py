async def test_a_list_shows_descriptions_or_keeps_the_issues_without_one(forge, agent):
    at = {"projectId": await forge.project()}
    await agent.call("manage_issue", action="create", **at, title="Bare")
    await agent.call("manage_issue", action="create", **at, title="Full", description="It fails.\n\nAlways.")
    shown = await agent.call("browse_issues", action="list", **at, with_description=True)
    assert [row["description"] for row in shown["items"]] == ["It fails. Always.", "none"]
    bare = await agent.call("browse_issues", action="list", **at, no_description=True)
    assert [row["title"] for row in bare["items"]] == ["Bare"]
