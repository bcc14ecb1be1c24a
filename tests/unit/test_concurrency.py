import asyncio

import pytest

from anyforge.concurrency import together


async def test_jobs_that_are_cancelled_at_once_still_start_and_clean_up():
    ended = []

    async def job(name):
        try:
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0)
            ended.append(name)

    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0):
            await together(job("outer"), together(job("inner")))
    assert sorted(ended) == ["inner", "outer"]
