"""Load the generated catalogues of operations, each on first use."""

from functools import cache
from importlib.resources import files

import msgspec

from anyforge.features.raw_api.port import Catalogue, Operation
from anyforge.forges.capabilities import TITLES, Product


@cache
def catalogue_of(forge: Product) -> Catalogue:
    lines = (files("anyforge_api") / forge / "catalogue.jsonl").read_bytes()
    return Catalogue(TITLES[forge], tuple(msgspec.json.Decoder(Operation).decode_lines(lines)))
