"""Data flows one way, as docs/architecture.md draws it."""

import ast
import re
import sys
from pathlib import Path

import pytest

import gemhex
import gemhex_tools
from gemhex.games import game_names
from gemhex_tools.paths import TARGETS

GAMES = game_names()
# A part may import those of earlier lines, and not those beside it.
LAYERS = {
    gemhex: f"""
        core
        graphics sound storage
        forms
        shell
        play
        kit
        {" ".join(f"games.{game}" for game in GAMES)} machines.palm machines.atari
        games machines
        script skins
        __init__
    """,
    gemhex_tools: f"""
        __init__ errors limits paths program textfile writing
        extras formats workers
        toolchain inspection own_games
        pack emulators games
        promises
        compare
        bench.atari,bench.figures,bench.idle,bench.palm,bench.workload preview
        {" ".join(f"games.{game}" for game in GAMES)}
        bench
        cli
        __main__
    """,
}
# What each folder of C may include besides its own headers.
_GENERATED = {"rule_tables.h", "screen_tables.h"}
_EACH_MACHINE_HAS = {"machine.h", "cells.h"}
INCLUDES = {
    "lib": {"rule_tables.h", "stdbool.h", "stddef.h", "stdint.h"},
    "shell": {"lib", "screen_tables.h", *_EACH_MACHINE_HAS},
    **{f"games/{game}": {"lib", "shell", "cells.h", *_GENERATED} for game in GAMES},
    "kit": {"lib", "shell"},
    "palm": {"lib", "shell", "screen_tables.h", "edition.h"},
    "atari": {"lib", "shell", "screen_tables.h"},
}


def nodes(node):
    """Without those that only the type checker reads."""
    if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from nodes(child)


def imports(package):
    """Each part of the package with the dotted name of something that it imports."""
    root = Path(package.__file__).parent
    for path in root.rglob("*.py"):
        part = ".".join(path.relative_to(root).with_suffix("").parts)
        for node in nodes(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((part, (prefix + alias.name).split(".")) for alias in node.names)


@pytest.mark.parametrize("package", LAYERS, ids=lambda package: package.__name__)
def test_a_part_imports_only_from_lower_layers(package):
    lines = LAYERS[package].splitlines()
    height = {part: number for number, line in enumerate(lines) for part in line.split()}

    def part_of(module):
        names = [(n, part) for part in height for n in part.split(",")]
        return max((len(n), part) for n, part in names if f"{module}.".startswith(f"{n}."))[1]

    uses = {
        (part_of(module), part_of(".".join(name[1:])))
        for module, name in imports(package)
        if name[0] == package.__name__ and name[1:]
    }
    assert len(uses) > len(height)
    assert {(a, b) for a, b in uses if a != b and height[a] <= height[b]} == set()


def test_the_engine_needs_no_tools_files_or_processes():
    imported = {name[0] for _, name in imports(gemhex)}
    assert imported - sys.stdlib_module_names == {"gemhex", "PIL", "construct"}
    assert imported.isdisjoint({"os", "io", "pathlib", "subprocess", "socket", "time", "random"})


@pytest.mark.parametrize("folder", INCLUDES)
def test_the_c_includes_only_from_lower_layers(folder):
    allowed = set(INCLUDES[folder])
    for each in (folder, *INCLUDES[folder]):
        prefix = "" if each == folder else f"{each}/"
        allowed |= {prefix + p.name for p in (TARGETS / each).rglob("*.*") if p.suffix != ".c"}
    text = "".join(path.read_text() for path in (TARGETS / folder).rglob("*.[chS]"))
    included = set(re.findall(r'#include ["<](.+)[">]', text))
    assert included
    assert included - allowed == set()
