from reference import stale_files


def test_the_tool_reference_and_the_schema_snapshot_are_current():
    assert not list(stale_files()), "run scripts/reference.py and review the change"
