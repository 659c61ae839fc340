"""Ids are known by name: their order means nothing, and a new one changes no other."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from gemhex.core.ids import (
    ID_KINDS,
    ActionId,
    ActionRole,
    ChoiceId,
    ChoiceRole,
    DialogId,
    DialogRole,
    EntryId,
    EntryRole,
    Ids,
    NoteId,
    NoteRole,
    ValueId,
    ValueRole,
)
from gemhex.core.inputs import Gesture
from gemhex.core.shell_ids import Choice, Dialog, Entry, Note
from gemhex.games import all_games
from gemhex.machines import SCREENS
from gemhex_tools.pack.resources import load_skin

from .support.apps import launched, started

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
# One of each sorts before all others, and so moves their numbers.
ADDED = [
    kind(f"New{kind.__name__}", {name: role() for name in ("AAA", "ZZZ")})
    for kind, role in (
        (ActionId, ActionRole),
        (DialogId, lambda: DialogRole(optional=True)),
        (ChoiceId, lambda: ChoiceRole(options=3, default=2)),
        (EntryId, lambda: EntryRole(length=5)),
        (NoteId, NoteRole),
        (ValueId, ValueRole),
    )
]


def shuffled(game):
    members = [member for group in game.own_ids for member in group]
    Random(0).shuffle(members)
    return replace(game, own_ids=[members])


def grown(game):
    return replace(game, own_ids=[*ADDED, *game.own_ids])


def in_mid_game(game):
    """With no setting at its default, a move made, a note, two dialogs and a typed name."""
    app = launched(game)
    app.adopt({c: (option + 1) % c.role.options for c, option in app.choices.items()})
    app.deal_next()
    app.point(Gesture.SECONDARY, min(game.native.cell_bits(app.game)))
    app.note = Note.OVER
    app.dialogs.show(Dialog.ABOUT)
    app.dialogs.show(Dialog.PREFERENCES)
    app.choose(Choice.SOUND, 1)
    app.dialogs.entries[Entry.PLAYER] = "Ada"
    assert app.saver.keep()
    return app


def meaning(app, game):
    """In terms of the ids that `game` has."""
    settings = [(c, app.choices[c], app.dialogs.draft[c]) for c in game.ids.of(ChoiceId)]
    typed = [app.dialogs.entries[entry] for entry in game.ids.of(EntryId)]
    return app.game.summary(), app.round, app.note, app.dialogs.stack, settings, typed


@each_game
def test_the_order_of_declaration_decides_no_number(game):
    backwards = Ids(reversed(game.declared))
    assert backwards.commands == game.ids.commands
    assert all(backwards.of(kind) == game.ids.of(kind) for kind in ID_KINDS.values())


@each_game
def test_the_order_of_declaration_decides_no_byte_of_a_file(game):
    assert shuffled(game).declared != game.declared
    assert in_mid_game(shuffled(game)).disk.files == in_mid_game(game).disk.files


@each_game
def test_files_mean_the_same_with_more_ids_or_fewer(game):
    assert grown(game).ids.number(Dialog.ABOUT) != game.ids.number(Dialog.ABOUT)
    for writer, reader in ((game, grown(game)), (grown(game), game)):
        before = in_mid_game(writer)
        after = started(reader, seed=99, files=before.disk.files)
        assert meaning(after, game) == meaning(before, game)
        assert set(after.disk.files) == set(before.disk.files)  # none was set aside


@each_game
def test_a_setting_that_a_file_lacks_takes_its_default(game):
    app = started(grown(game), files=in_mid_game(game).disk.files)
    assert [option for choice, option in app.choices.items() if type(choice) in ADDED] == [2, 2]


def grown_but_for_notes(game):
    """A note would need its text in forms.txt."""
    added = [group for group in ADDED if not issubclass(group, NoteId)]
    return replace(game, own_ids=[*added, *game.own_ids])


@each_game
def test_no_other_id_changes_its_role(game):
    """Each dialog, key and menu is as it was, and each action does what it did."""
    others = [shuffled(game), grown_but_for_notes(game)]
    for other, screen in product(others, SCREENS.values()):
        assert load_skin(other, screen).ui == load_skin(game, screen).ui
    for command in game.ids.commands:
        apps = [launched(each) for each in (game, *others)]
        for app in apps:
            app.act(command)
        ours, *theirs = ((meaning(app, game), app.cursor, app.running) for app in apps)
        assert theirs == [ours, ours], command
