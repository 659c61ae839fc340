"""The registry: the one place where shared code learns which games there are."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from gemhex.core.codes import mistyped, read_code
from gemhex.core.errors import InputError
from gemhex.core.lines import plain_text
from gemhex.core.rng import check_seed
from gemhex.games.gemhunt import GEM_HUNT
from gemhex.games.hexmines import HEXMINES
from gemhex.shell.chooser import Chooser, chooser_of
from gemhex.shell.descriptor import Descriptor

OUR_GAMES = (GEM_HUNT, HEXMINES)
FIRST_USERS_NUMBER = 128  # in stored files; ours keep below it
_games = list(OUR_GAMES)


def all_games() -> tuple[Descriptor, ...]:
    return tuple(_games)


def game_names() -> tuple[str, ...]:
    return tuple(game.name for game in _games)


def find_game(name: str) -> Descriptor:
    for game in _games:
        if game.name == name:
            return game
    raise InputError(f"there is no game called {name!r}; there are {', '.join(game_names())}")


def game_numbered(number: int) -> Descriptor:
    for game in _games:
        if game.number == number:
            return game
    raise InputError(f"the file is of an unknown game ({number})")


@contextmanager
def registered(game: Descriptor) -> Iterator[Descriptor]:
    """Adds a game from elsewhere, for a while."""
    _games.append(game)
    try:
        yield game
    finally:
        _games.remove(game)


@contextmanager
def alone(game: Descriptor) -> Iterator[Descriptor]:
    """Makes a game from elsewhere the only one, for a while."""
    before, _games[:] = list(_games), [game]
    try:
        yield game
    finally:
        _games[:] = before


@cache
def _chooser(games: tuple[Descriptor, ...], machine: str) -> Chooser:
    return chooser_of(sorted(games, key=lambda game: game.home != machine))


def chooser(machine: str) -> Chooser:
    """The machine's own games come first."""
    return _chooser(all_games(), machine)


def encode_code(settings: Any, seed: int) -> str:
    check_seed(seed)
    for game in _games:
        if settings in game.kinds:
            return game.encode_code(settings, seed)
    raise InputError(f"these are not settings of either game: {settings!r}")


def decode_code(code: str) -> tuple[Any, int]:
    """The settings and the seed. Unlike the games' own fields, this takes any dash or space."""
    if not isinstance(code, str):
        raise InputError(f"a game code is a string, not {code!r}")
    code = plain_text(code).strip()
    kind, _ = read_code(code)
    for game in _games:
        if kind in game.kind_numbers:
            return game.decode_code(code)
    raise mistyped(code)
