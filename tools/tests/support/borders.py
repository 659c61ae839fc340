"""Finds the lines that name a game or a machine where they must not."""

import ast
import re
from functools import cache

from gemhex.core.ids import ID_KINDS
from gemhex.games import all_games

GAME_FOLDERS = ("engine/gemhex/games", "targets/games", "tools/gemhex_tools/games", "resources")
MAY_NAME_GAMES = {
    "engine/gemhex/games/__init__.py",
    "engine/gemhex/__init__.py",
    "engine/gemhex/storage/version1.py",
    "targets/shell/version1.c",
}
# In any form, comments included.
_MACHINE_NAMES = re.compile(r"(?i:palm|atari|graffiti|hatari)|\b(ST|TOS|GEMDOS)\b")
# As code spells them. A sentence may say "a Palm".
_MACHINE_IN_CODE = r"palm|PALM|Palm[A-Z]|atari|ATARI|Atari[A-Z]|[\"']mono[\"']|MONO_"
_WAYS_TO_ASK = r"MACHINE|SCREENS|\.machines?\b|\bmachine\.h|\.display\.name|\blayout\.name"
_HOME = re.compile(r'^ *home="\w+",$')


def _owner(path):
    folders = ((game, f"{top}/{game.name}/") for game in all_games() for top in GAME_FOLDERS)
    return next((game for game, folder in folders if path.startswith(folder)), None)


def _identifiers(game):
    """Its ids and constants, as Python and C spell them. A key of one word is plain English."""
    own = [member for group in game.own_ids for member in group]
    words = {group.__name__ for group in game.own_ids} | {m.key for m in own if "_" in m.key}
    for noun, kind in ID_KINDS.items():
        words |= {f"{noun.upper()}_{m.name}" for m in own if isinstance(m, kind)}
    words |= {name.partition("(")[0] for name in game.native.constants()}
    return words | set(game.native.tables()) | {game.creator}


@cache
def _names_of(game, within):
    """`within` another game, what both have is not this one's."""
    words = _identifiers(game) - (_identifiers(within) if within else set())
    title = "[ _-]?".join(game.title.split())
    return re.compile(rf"(?i:{game.name}|{title})|\b({'|'.join(sorted(words))})\b")


def _names_an_id(game, line):
    """In forms.txt or sounds.txt, where an id follows the keyword, or a key's `=`."""
    left, _, right = re.sub(r"^\w+:|#.*", "", line).partition("=")
    keyword, *names = re.findall(r"\w+", left) or [""]
    if keyword in ("key", "clicks"):
        names = re.findall(r"\w+", right)
    return any(member.key in names for group in game.own_ids for member in group)


def _examples(text):
    """The numbers of the lines that follow "Example" in a command's help text."""
    lines, numbers = text.splitlines(), set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.FunctionDef) and node.decorator_list and ast.get_docstring(node):
            span = range(node.body[0].lineno, node.body[0].end_lineno + 1)
            first = next((n for n in span if lines[n - 1].strip().startswith("Example")), span.stop)
            numbers |= set(range(first, span.stop))
    return numbers


def _faults(path, line, owner):
    is_shared_text = path.startswith("resources/") and path.endswith(".txt") and not owner
    for game in () if path in MAY_NAME_GAMES else all_games():
        if game is not owner and (
            _names_of(game, owner).search(line) or (is_shared_text and _names_an_id(game, line))
        ):
            yield f"names {game.name}"
    if path.startswith(("targets/lib/", "targets/shell/")):
        if _MACHINE_NAMES.search(line):
            yield "names a machine"
    elif owner and path.startswith(("engine/", "targets/")):
        if re.search(f"{_MACHINE_IN_CODE}|{_WAYS_TO_ASK}", line) and not _HOME.match(line):
            yield "asks for the machine"
    elif re.match("engine/gemhex/(?!machines/)", path) and re.search(_MACHINE_IN_CODE, line):
        yield "names a machine"


def crossings(path, text):
    """`path` is within the checkout."""
    owner, is_command = (
        _owner(path),
        path.startswith("tools/gemhex_tools/") and path.endswith(".py"),
    )
    examples = _examples(text) if is_command else set()
    return [
        f"{path}:{number}: {fault}: {line.strip()}"
        for number, line in enumerate(text.splitlines(), 1)
        if number not in examples
        for fault in _faults(path, line, owner)
    ]
