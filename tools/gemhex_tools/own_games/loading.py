"""Runs a game's Python. Nothing else in Gemhex does, and only a command's options lead here."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex.games import alone
from gemhex.kit import Commands, Flow, Game, Native, Player, View
from gemhex.machines.atari import ATARI
from gemhex.shell.descriptor import Descriptor
from gemhex_tools.own_games.blame import blaming_python
from gemhex_tools.own_games.manifest import MOST_OWN_KINDS, Manifest, read_manifest

# Not the game's name, which may be a keyword, or would hide a module such as `random`.
_PACKAGE = "your_game"


@contextmanager
def _imported(path: Path) -> Iterator[object]:
    """Its GAME. Cached bytecode would miss an edit that keeps the size, within the second."""
    if not path.is_file():
        raise InputError(f"{path}: is missing")
    spec = spec_from_file_location(_PACKAGE, path)
    assert spec and spec.loader
    module = sys.modules[_PACKAGE] = module_from_spec(spec)
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        spec.loader.exec_module(module)
        yield vars(module).get("GAME")
    finally:
        sys.dont_write_bytecode = before
        for name in [name for name in sys.modules if name.partition(".")[0] == _PACKAGE]:
            del sys.modules[name]


def _descriptor(manifest: Manifest, game: object, folder: Path) -> Descriptor:
    path = folder / "__init__.py"
    if not isinstance(game, Game):
        raise InputError(f"{path}: needs the line GAME = Game(...)")
    for part, kind in (("view", View), ("native", Native), ("commands", Commands)):
        if not isinstance(getattr(game, part), kind):
            raise InputError(f"{path}: `{part}=` takes an instance of a {kind.__name__}")
    for part, base in (("flow", Flow), ("player", Player)):
        if not (isinstance(given := getattr(game, part), type) and issubclass(given, base)):
            raise InputError(f"{path}: `{part}=` takes a subclass of {base.__name__}")
    if len(game.kinds) > MOST_OWN_KINDS:
        raise InputError(f"{manifest.name}: has more than {MOST_OWN_KINDS} kinds")
    return Descriptor(
        name=manifest.name,
        title=manifest.title,
        tagline="made with Gemhex",
        home=ATARI.name,
        number=manifest.number,
        creator=manifest.creator,
        first_kind=manifest.first_kind,
        kinds=game.kinds,
        own_ids=game.ids,
        flow=game.flow,
        view=game.view,
        native=game.native,
        commands=game.commands,
        player=game.player,
        folder=str(folder),
    )


@contextmanager
def loaded(folder: Path, original: Path | None = None) -> Iterator[Descriptor]:
    """Meanwhile it is the only game, also to workers, and its Python's errors name their line.

    They name it in `original`, if `folder` is a copy of that.
    """
    manifest = read_manifest(folder)
    with (
        blaming_python(folder, original or folder),
        _imported(folder.resolve() / "__init__.py") as game,
        alone(_descriptor(manifest, game, folder)) as descriptor,
    ):
        yield descriptor
