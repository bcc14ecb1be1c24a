async def samples(world):
    head = await world.forge.commit(world.project, {"h": "h"}, branch="rewound", start="main")
    return world.here(
        {
            "create_branch": {"branch": "topic", "ref": "main"},
            "manage_refs create_tag": {"tag": "v1"},
            "manage_refs create_release": {"tag": "v1"},
            "manage_refs update_release": {"tag": "v1", "title": "One"},
            "browse_refs branches": {},
            "browse_refs tags": {},
            "browse_refs releases": {},
            "browse_refs release": {"tag": "v1"},
            "manage_refs delete_release": {"tag": "v1"},
            "manage_refs delete_tag": {"tag": "v1"},
            "manage_refs reset_branch": {"branch": "rewound", "ref": "main", "sha": head},
            "manage_refs delete_branch": {"branch": "topic"},
        }
    )
