async def samples(world):
    return world.here(
        {
            "manage_access add_member": {"username": "root", "role": "read"},
            "manage_access remove_member": {"username": "root"},
            "manage_access protect_branch": {"branch": "stable"},
            "manage_access unprotect_branch": {"branch": "stable"},
        }
    ) | {"manage_access create_group": {"namespace": f"{world.project.rpartition('/')[2]}-team"}}
