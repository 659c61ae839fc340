"""The recipes of docs/architecture.md, followed to give Lights Out an Undo."""

from dataclasses import replace

from gemhex.core.ids import ActionId, ChoiceId, Show
from gemhex.core.shell_ids import Action, Dialog
from gemhex.script import parse_script
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.pack import binaries
from gemhex_tools.pack.build import Build
from gemhex_tools.pack.resources import OURS
from gemhex_tools.pack.targets import target_for
from support.player import Player
from support.systems import PALM

FORMS = "resources/forms.txt"


def add_a_stored_field(copy):
    """The light that was pressed last, counted from 1."""
    copy.edit("rules.py", "moves: int = 0\n", "moves: int = 0\n    last: int = 0\n")
    copy.add("rules.py", "self.last = CELLS.index(cell) + 1\n        ", before="self.lit ^= ")
    copy.add("native.py", 'Member("last", "u8", "from 1"), ', before='Member("kind"')
    copy.add("native.py", '"last": game.last, ', before='"moves": ')
    copy.add("flow.py", '"last": self.game.last, ', before='"moves": ')
    copy.edit("flow.py", "MOST_MOVES))", 'MOST_MOVES), fields.number("last", len(CELLS)))')
    copy.add("c/rules.c", "game->last = 0;\n", before="game->moves = 0;")
    last = "game->last = (slot / STRIDE - 1) * SIDE + slot % STRIDE;\n"
    copy.add("c/rules.c", last, before="if (game->moves <")
    write = 'write_number(writer, "last", app.game.last);\n'
    copy.add("c/flow.c", write, before='write_number(writer, "moves"')
    read = 'app.game.last = read_number(fields, "last", LIGHTS, 0);\n'
    copy.add("c/flow.c", read, before="app.game.moves = ")


def add_a_dialog(copy):
    copy.declare("Dialog", "CANNOT_UNDO")
    dialog = "dialog cannot_undo = Undo\ntext = No move is known.\nbutton close = OK\n"
    copy.add(FORMS, dialog, before="dialog about")


def add_an_action(copy):
    copy.declare("Action", "UNDO")
    copy.add(FORMS, "palm: entry undo = Undo, U\n", before="palm: entry show:code")
    python = """def act_on_game(self, action):
        if action is not OwnAction.UNDO:
            super().act_on_game(action)
        elif self.game.last:
            self.point(Gesture.PRIMARY, CELLS[self.game.last - 1])
        else:
            self.dialogs.show(OwnDialog.CANNOT_UNDO)
    """
    copy.add("flow.py", python, before="def step(")
    c = """if (action == ACTION_UNDO && app.game.last)
        game_point(GESTURE_PRIMARY, light_slots[app.game.last - 1]);
    else if (action == ACTION_UNDO)
        dialog_show(DIALOG_CANNOT_UNDO);
    """
    copy.add("c/flow.c", c, before="flow_act(action);")


def add_a_setting(copy):
    """Its name sorts first, so every other setting gets a new number. It has a sound."""
    copy.declare("Choice", "APPLAUSE")
    copy.declare("Sound", "CHEER")
    (copy.folder / "resources/sounds.txt").write_text("voice cheer volume=9 step=2\nc5 e5\n")
    copy.add(FORMS, "choice applause = Cheer, Off, On\n", before="choice sound")
    copy.add("flow.py", "OwnSound.CHEER if self.choices[OwnChoice.APPLAUSE] else ", "Sound.WIN")
    copy.add("c/flow.c", "app.choices[CHOICE_APPLAUSE] ? SOUND_CHEER : ", "game_over() ? SOUND_WIN")


def built_alone(target, folder):
    binaries.generate(target, OURS, folder / "generated")
    linked, data = binaries.link(target, folder / "generated", folder / "objects")
    (folder / target.file_name).write_bytes(data)
    (folder / "symbols").mkdir()
    (folder / "symbols" / f"{target.name}.elf").write_bytes(linked.elf.read_bytes())
    return Build(folder)


def play(session, *lines):
    play_lines(session, parse_script("test", "\n".join(["lights screen=palm", *lines])))


def test_a_game_grows_and_still_opens_its_old_files(copy, tmp_path):
    with (
        copy.loaded(),
        opened(parse_script("test", "lights presses=9 at=a1,c3").deal, PALM) as session,
    ):
        play(session, "toggle c3", "menu about")
        old_files = session.leave()
    for recipe in (add_a_stored_field, add_a_dialog, add_an_action, add_a_setting):
        recipe(copy)
    with copy.loaded() as game:
        platform = replace(PALM, build=built_alone(target_for("lights", "palm"), tmp_path / "out"))
        undo = game.ids.named(ActionId, "undo")
        launch = parse_script("test", "lights launch=1").deal
        with opened(launch, platform, files=old_files) as session:
            player = Player(session)
            assert (player.dialog, player["lit"]) == (Dialog.ABOUT, ["a1", "b1", "a2"])
            assert player.choices[game.ids.named(ChoiceId, "presses")] == 2
            player.press("OK")
            player.act(undo)
            assert player.dialog.key == "cannot_undo"

            play(session, "toggle e5", "switch")
            player.act(Show(Dialog.PREFERENCES))
            player.choose(game.ids.named(ChoiceId, "applause"), 1)
            player.act(Action.APPLY)
            play(session, "switch")
            player.act(undo)
            assert (player["lit"], player["moves"]) == (["a1", "b1", "a2"], 3)
            assert player.sound.key == "cheer"
