"""game.toml: who a game is, and which kit it needs. It is read before any of its Python."""

import re
import string
import tomllib
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from gemhex.core.charset import encode
from gemhex.core.codes import MOST_KINDS
from gemhex.core.errors import InputError
from gemhex.core.lines import blaming, plain_text
from gemhex.games import FIRST_USERS_NUMBER, OUR_GAMES
from gemhex.kit import KIT_VERSION
from gemhex.shell.descriptor_checks import LONGEST_NAME, NAME
from gemhex_tools.limits import read_limited
from gemhex_tools.textfile import MAX_TEXT_SIZE, decode_text

MANIFEST = "game.toml"
LONGEST_TITLE = 20
MOST_OWN_KINDS = 200
_FIRST_KIND = 300  # our own games keep below it
# Of our programs, and of the folders beside the games' resources.
_TAKEN = ("gemhex", "chooser", "launch")
_KEYS = ("kit", "name", "title", "creator")


@dataclass(frozen=True)
class Manifest:
    """All that keeps games apart follows from the name, so a renamed copy is another game.

    Players' files and codes hold the results, so how they follow never changes.
    """

    name: str
    title: str
    chosen_creator: str | None = None

    def _pick(self, purpose: str, count: int) -> int:
        return int.from_bytes(sha256(f"{purpose} {self.name}".encode()).digest()) % count

    @property
    def number(self) -> int:
        return FIRST_USERS_NUMBER + self._pick("number", 256 - FIRST_USERS_NUMBER)

    @property
    def first_kind(self) -> int:
        return _FIRST_KIND + self._pick("kind", MOST_KINDS - MOST_OWN_KINDS - _FIRST_KIND)

    @property
    def creator(self) -> str:
        """It starts with a capital, since those in small letters are the system's."""
        alphabets = [string.ascii_uppercase, *[string.ascii_letters + string.digits] * 3]
        picks = (each[self._pick(f"creator {n}", len(each))] for n, each in enumerate(alphabets))
        return self.chosen_creator or "".join(picks)


def game_name(typed: str) -> str:
    """In small letters."""
    name = typed.lower()
    if not NAME.fullmatch(name):
        raise InputError(
            f"{typed!r} cannot name a game: the ST's file names have at most {LONGEST_NAME} "
            "characters, which here are a to z, digits, and after the first also - and _"
        )
    if name in (*_TAKEN, *(game.name for game in OUR_GAMES)):
        raise InputError(f"the name {name} is taken by a part of Gemhex; choose another")
    return name


def game_title(typed: str) -> str:
    title = " ".join(plain_text(typed).split())
    if not re.fullmatch(rf"\w[\w '!?.&+-]{{0,{LONGEST_TITLE - 1}}}", title):
        raise InputError(
            f"a title is up to {LONGEST_TITLE} letters, digits, spaces and signs among '!?.&+-, "
            f"and starts with no sign; {typed!r} is not"
        )
    encode(title)
    if title.lower() in (game.title.lower() for game in OUR_GAMES):
        raise InputError(f"{title} is the title of one of our games, which a Palm would replace")
    return title


def _text(table: dict[str, object], key: str) -> str:
    if not isinstance(text := table.get(key), str):
        raise InputError(f'needs a line such as {key} = "..."')
    return text


def _check_kit(version: object) -> None:
    if type(version) is not int or version < 1:
        raise InputError(f"needs the line kit = {KIT_VERSION}")
    if version > KIT_VERSION:
        raise InputError(
            f"the game needs kit {version}, and this Gemhex has only kit {KIT_VERSION}; "
            "install a later Gemhex"
        )


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder; `gemhex new` writes a game's")
    if not path.is_file():
        raise InputError(f"{folder}: holds no {MANIFEST}, and so no game; `gemhex new` writes one")
    text = decode_text(str(path), read_limited(path, MAX_TEXT_SIZE))
    with blaming(str(path)):
        try:
            table = tomllib.loads("\n".join(plain_text(text).splitlines()))
        except tomllib.TOMLDecodeError as error:
            raise InputError(error) from None
        _check_kit(table.get("kit"))  # first, since a later kit may have more keys
        if unknown := [key for key in table if key not in _KEYS]:
            raise InputError(f"{unknown[0]!r} is none of its keys, {', '.join(_KEYS)}")
        creator = _text(table, "creator") if "creator" in table else None
        return Manifest(game_name(_text(table, "name")), game_title(_text(table, "title")), creator)
