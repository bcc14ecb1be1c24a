async def samples(world):
    project = world.project
    pipeline = await world.agent.call("browse_pipelines", action="get", projectId=project, ref="main")
    return world.here(
        {
            "browse_pipelines list": {},
            "browse_pipelines get": {"ref": "main"},
            "browse_pipelines diagnose": {"ref": "main"},
            "browse_pipelines log": {"job_id": pipeline["items"][0]["job_id"]},
            "browse_pipelines artifacts": {"ref": "main"},
            "browse_pipelines failures": {},
            "browse_pipelines environments": {"ref": "main"},
            "browse_pipelines lint": {"ref": "main"},
            "manage_pipeline retry": {"pipeline_id": pipeline["pipeline_id"]},
            "manage_pipeline cancel": {"pipeline_id": pipeline["pipeline_id"]},
            "manage_pipeline run": {"ref": "main"},
        }
    )
