"""Files of a release with more fields, or fewer."""

from gemhex.core.shell_ids import Choice, Dialog, Entry, Note
from storage.field_tree import groups, tree_of, with_field, with_tree
from support.stored_files import old_table, set_aside, started, stored_files, troubles
from support.systems import each_game, on_both_machines


def lasting_state(player):
    state = player.state
    state.round.seconds //= 10  # the clock may have ticked
    return state


@on_both_machines
@each_game
def test_unknown_fields_are_skipped_and_their_order_means_nothing(machine_for, game):
    machine = machine_for(game)
    files, grown = stored_files(machine), {}
    for name, file in files.items():
        tree = tree_of(file)
        for group in groups(tree):
            group.sort(key=lambda field: field[0], reverse=True)
            group[1:1] = [["later", b"\xff not fields"], ["", b""]]
        grown[name] = with_tree(file, [["dialog", b"later"], *tree])
    expected = lasting_state(started(machine, files))
    player = started(machine, grown)
    assert (lasting_state(player), set_aside(player)) == (expected, {})


@on_both_machines
def test_an_unknown_note_and_another_machines_dialog_are_skipped(machine_for):
    machine = machine_for("hexmines")
    files, name = stored_files(machine), machine.game_file
    files[name] = with_field(with_field(files[name], "note", b"later"), "dialog", b"ask_quit")
    player = started(machine, files)
    assert (player.note, player.dialogs, player["flags_left"]) == (Note.NONE, [], 14)


@on_both_machines
@each_game
def test_missing_fields_take_their_defaults(machine_for, game):
    machine = machine_for(game)
    defaults = started(machine, {}).choices
    files, position = stored_files(machine), machine.game_file
    board = started(machine, files).state.game
    needed = [field for field in tree_of(files[position]) if field[0] in ("game", "started")]
    files[position] = with_tree(files[position], needed)
    files[machine.preferences_file] = with_tree(files[machine.preferences_file], [])
    player = started(machine, files)
    assert (troubles(player), player.state.game, player.table) == (set(), board, old_table(game))
    assert player.choices == defaults and defaults[Choice.SOUND] == 1
    assert (player.round.ranked, player.scores.has_best, player.entry(Entry.PLAYER)) == (0, 0, "")
    assert Dialog.CODE not in player.dialogs
