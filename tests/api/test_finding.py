import tomllib
from pathlib import Path

import bpe_openai
import pytest

from anyforge.api.lookup import look_up, shape
from anyforge.forges.catalogues import catalogue_of
from harness.api import VERSIONS

QUERIES = tomllib.loads((Path(__file__).parent / "queries.toml").read_text())
PROJECT_ROUTE = {"gitlab": " /projects/{}", "forgejo": " /repos/{}/{}"}


def tokens(text):
    return len(bpe_openai.get_encoding("o200k_base").encode(text))


@pytest.mark.parametrize("written", QUERIES)
async def test_nine_in_ten_queries_have_their_operation_in_the_first_five(mock, written):
    missed, count, costliest = {}, 0, 0
    for family, queries in QUERIES[written].items():
        agent = await mock(family, VERSIONS["forgejo"], output="text")
        for query, labels in queries.items():
            labels = [labels] if isinstance(labels, str) else labels
            right = {label.replace(" P", PROJECT_ROUTE[family]) for label in labels}
            assert all(look_up(catalogue_of(family), route) for route in right)
            answer = await agent.text("browse_api", action="find", query=query)
            first = answer.partition("items: operation\n")[2].splitlines()[:5]
            if not right & set(map(shape, first)):
                missed[f"{family}: {query}"] = first
            count, costliest = count + 1, max(costliest, tokens(answer))
    print(f"{written}: {count - len(missed)} of {count}, at most {costliest} tokens", *missed.items(), sep="\n")
    assert len(missed) <= count / 10
    assert costliest < 250
