"""The steps that define a fair deal are frozen, apart from the hints, which may grow."""

import ast
import hashlib
import re
from importlib import import_module
from inspect import getsource
from itertools import product

import pytest

from gemhex import Hexmines, HexminesSettings
from gemhex_tools.paths import TARGETS

PACKAGE = "gemhex.games.hexmines"


def reached_from(start, uses):
    reached, edge = set(), {start}
    while edge:
        reached |= edge
        edge = {used for each in edge for used in uses(each)} - reached
    return reached


def test_the_dealer_imports_no_hints():
    def imports(module):
        for node in ast.walk(ast.parse(getsource(import_module(f"{PACKAGE}.{module}")))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name in (f"{getattr(node, 'module', '')}.{each.name}" for each in node.names):
                    yield from re.findall(rf"{PACKAGE}\.(\w+)", name)

    assert reached_from("deal", imports) == {"deal", "fair", "field", "grid", "tricky"}
    assert "deduction" in reached_from("hints", imports)


def test_the_dealer_in_c_includes_no_hints():
    def includes(stem):
        text = "".join(p.read_text() for p in (TARGETS / "games/hexmines").glob(f"{stem}.[ch]"))
        return re.findall(r'#include "(\w+)\.h"', text)

    assert "fair" in reached_from("deal", includes)
    assert not {"hints", "deduction"} & reached_from("deal", includes)
    assert "deduction" in reached_from("hints", includes)


def digest_of_deals(seeds):
    digest = hashlib.sha256()
    for n, (size, density, zones, _) in enumerate(product("SML", "LMH", (0, 1, 2), range(seeds))):
        dealt = Hexmines.deal(HexminesSettings(size, density, zones), n * 2654435761 % 2**32)
        digest.update(repr([dealt.summary()[key] for key in ("mines", "start", "rows")]).encode())
    return digest.hexdigest()[:32]


@pytest.mark.parametrize(
    ("seeds", "digest"),
    [
        (20, "6e2554570cc090c68c1728ff728ca664"),
        pytest.param(200, "21804695f9cf5d1275d22b0ea6e45d90", marks=pytest.mark.slow),
    ],
)
def test_fair_fields_are_those_of_release_1(seeds, digest):
    """Release 1 computed these digests."""
    assert digest_of_deals(seeds) == digest
