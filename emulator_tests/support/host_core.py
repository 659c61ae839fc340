"""Builds the rules for this computer, and holds its answers against the oracle's."""

import subprocess
from pathlib import Path

from gemhex.games import find_game
from gemhex.shell.tables import rule_tables
from gemhex_tools.pack.headers import rule_header
from gemhex_tools.pack.targets import c_folder
from gemhex_tools.paths import TARGETS

HERE = Path(__file__).parents[1] / "core"
SANITIZERS = ("-g", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")


def rule_sources(game):
    """The library, and those of the game's files that need nothing of the shell."""
    own = sorted(c_folder(find_game(game)).glob("*.c"))
    apart = [path for path in own if '#include "shell/' not in path.read_text()]
    return [*sorted((TARGETS / "lib").glob("*.c")), *apart]


def write_tables(game, folder):
    """The header that the real build uses, and the tables as C arrays. Returns their source."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "rule_tables.h").write_text(rule_header(find_game(game)))
    # A table of structs is a flat list of values here, so this file cannot see the header.
    source = '#include "lib/types.h"\n' + "".join(
        f"_Alignas(4) const {table.type} {name}[] = {{{', '.join(map(str, table.values))}}};\n"
        for name, table in rule_tables(find_game(game)).items()
    )
    (folder / "tables.c").write_text(source)
    return folder / "tables.c"


def compile_core(game, harness, folder, flags=("-O1",)):
    sources = [write_tables(game, folder), *rule_sources(game), *(HERE / name for name in harness)]
    program = folder / "core"
    options = ["-std=gnu11", "-Wall", "-Wextra", "-Werror", *flags]
    includes = [f"-I{each}" for each in (folder, TARGETS, HERE, c_folder(find_game(game)))]
    subprocess.run(["cc", *options, *includes, *sources, "-o", program], check=True)
    return program


class Shell:
    def __init__(self, game, folder, flags=("-O0",)):
        self.program = compile_core(game, ["core_shell.c", f"{game}/shell.c"], folder, flags)

    def answers(self, commands):
        text = "".join(f"{command}\n" for command in commands)
        done = subprocess.run(
            [self.program], input=text, capture_output=True, text=True, timeout=600, check=False
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.splitlines()

    def agrees(self, dialogue):
        """With (command, the oracle's answer) pairs."""
        commands, expected = zip(*dialogue, strict=True)
        start = 0
        for at, pair in enumerate(zip(self.answers(commands), expected, strict=True)):
            start = at if commands[at].startswith(("deal", "lay", "practice")) else start
            assert pair[0] == pair[1], f"after {'; '.join(commands[max(start, at - 300) : at + 1])}"


def words(*parts):
    return " ".join(map(str, parts))
