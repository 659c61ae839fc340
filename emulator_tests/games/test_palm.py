"""What the Palm games owe to Palm OS and to the pen."""

import pytest

from gemhex.core.book_ids import BookDialog
from gemhex.core.shell_ids import Dialog
from gemhex.games.gemhunt.ids import GemDialog
from gemhex.games.hexmines.ids import HexDialog
from gemhex_tools.formats.palm_database import Attribute, read_database
from gemhex_tools.pack.targets import target_for
from support.positions import GAMES, begin, earn_a_place
from support.systems import PALM, each_game, on, on_palm, on_palm_and_os5

# Each item's shortcut, and the dialog that it brings up in an unfinished game, or else its status.
MENUS = {
    "gemhunt": {
        "new game": ("n", Dialog.ASK_NEW),
        "undo": ("u", "playing"),
        "hint": ("i", GemDialog.ASK_HINT),
        "give up": ("g", "given up"),
        "practice": ("x", "practice"),
        "puzzle book": ("z", BookDialog.BOOK),
        "game code": ("c", Dialog.CODE),
        "save score": ("v", Dialog.NO_SCORE),
        "top ten": ("t", Dialog.SCORES),
        "records": ("r", GemDialog.RECORDS),
        "preferences": ("p", Dialog.PREFERENCES),
        "how to play": ("h", Dialog.HELP_1),
        "lessons": ("l", GemDialog.LESSONS),
        "about": ("a", Dialog.ABOUT),
    },
    "hexmines": {
        "new game": ("n", Dialog.ASK_NEW),
        "puzzle book": ("z", BookDialog.BOOK),
        "same field": ("r", HexDialog.ASK_RETRY),
        "flag the rest": ("f", "playing"),
        "give up": ("g", "escaped"),
        "game code": ("c", Dialog.CODE),
        "save score": ("v", Dialog.NO_SCORE),
        "best 10": ("b", Dialog.SCORES),
        "records": ("e", HexDialog.RECORDS),
        "settings": ("s", HexDialog.SETTINGS),
        "preferences": ("p", Dialog.PREFERENCES),
        "how to play": ("h", Dialog.HELP_1),
        "about": ("a", Dialog.ABOUT),
    },
}


@on_palm_and_os5
@each_game
def test_every_menu_item_and_its_shortcut(launch, game):
    player = launch(game)
    assert [item.text.lower() for item in player.skin.ui.menu_items()] == list(MENUS[game])
    begin(player)
    for item, (letter, outcome) in MENUS[game].items():
        for line in (f"menu {item}", f"shortcut {letter}"):
            player.do(line)
            assert (player.dialog or player["status"]) == outcome, line
            player.dismiss()
            if player["status"] != "playing":
                begin(player)
    player.do("menu none")
    assert (player.dialog, player["status"]) == (Dialog.PLAY, "playing")


@on_palm
@each_game
def test_other_launch_codes_do_nothing_and_what_is_stored_is_backed_up(launch, game):
    player = launch(game)
    earn_a_place(player)
    player.press("Save", "OK")
    palm, files, memory = player.emulator, player.emulator.files(), player.memory()
    assert {palm.launch_with_code(code) for code in (*range(1, 20), 0x8000)} == {0}
    assert (palm.files(), player.memory()) == (files, memory)
    player.session.compare()
    records = {player.progress_file} if game == "gemhunt" else set()  # a laid-out field has none
    assert set(files) == {player.score_file, player.game_file, player.preferences_file, *records}
    assert all(palm.database_attributes(name) & Attribute.BACKUP for name in files)


@on(PALM)
@each_game
def test_an_idle_game_sleeps(launch, game):
    player = launch(game)
    palm = player.emulator

    def wakings_in_a_minute():
        player.do("wait 1")  # in which it may work ahead
        before = palm.calls["EvtGetEvent"]
        player.do("wait 60")
        return palm.calls["EvtGetEvent"] - before

    assert (wakings_in_a_minute(), palm.idle_timeout) == (0, None)
    begin(player)
    assert wakings_in_a_minute() == pytest.approx(60 if game == "hexmines" else 0, rel=0.02)
    player.do("menu give up")
    assert (wakings_in_a_minute(), palm.idle_timeout) == (0, None)


@each_game
def test_each_game_has_its_own_creator_and_both_icons(build, game):
    database = read_database(build.program(target_for(game, "palm")).path.read_bytes())
    assert database.creator == {"gemhunt": "GmHt", "hexmines": "HxMn"}[game]
    assert sorted(each.id for each in database.resources if each.type == "tAIB") == [1000, 1001]


@on(PALM)
@each_game
def test_the_time_of_day_decides_the_first_deal(machine_for, game):
    machine, layouts = machine_for(game), []
    for _ in range(2):
        machine.emulator.seconds_at_start += 1
        machine.emulator.start()
        layouts.append(machine[GAMES[game].HIDDEN])
    assert layouts[0] != layouts[1]
