"""Works a game's controls, and reads what happened from the machine's memory and screen."""

from gemhex.core.cells import parse_cell
from gemhex.core.geometry import Rect
from gemhex.core.inputs import NAMED_KEYS, Key, Pointer
from gemhex.core.scores import Score, ScoreTable
from gemhex.forms.form import Kind
from gemhex.games.gemhunt.rules import parse_laser
from gemhex.games.hexmines.grid import SIZES
from gemhex.graphics.boards import gemhunt_board, hexmines_board
from gemhex.graphics.displays import Screen
from gemhex.play.operator import click, typed
from gemhex.play.steps import Burst
from gemhex.script import parse_script
from gemhex.shell.ids import Action, Dialog, Entry, Note, Sound
from gemhex.shell.slots import slot
from gemhex.shell.state import FORMAT_VERSION, state_record
from gemhex.shell.summary import summary
from gemhex_tools.compare.replay import play_lines, set_up
from gemhex_tools.formats import stored
from gemhex_tools.pack.palm_forms import FIRST_ACTION_ID


def cell_named(name):
    """A laser, such as `left 3`, or a cell."""
    return parse_laser(name).place if " " in name else parse_cell(name, 26, 26)


def text_of(field):
    return field.partition(b"\0")[0].decode()


class Machine:
    """A binary on its own, for what the oracle does not model."""

    def __init__(self, skin, emulator):
        self.skin, self.emulator = skin, emulator
        self.game, self.on_palm = skin.game, skin.screen is Screen.PALM
        self.record = state_record(self.game)
        self.score_file, self.game_file = (f"{self.game.upper()}.{end}" for end in ("SCR", "SAV"))

    def memory(self):
        return self.emulator.read_state(0, self.record.size)

    @property
    def state(self):
        return self.record.format.parse(self.memory())

    @property
    def desk(self):
        return self.state.saved.desk

    @property
    def dialogs(self):
        desk = self.desk
        return [Dialog(each) for each in desk.dialogs[: desk.depth]]

    @property
    def dialog(self):
        return [Dialog.PLAY, *self.dialogs][-1]

    @property
    def note(self):
        return Note(self.desk.note)

    @property
    def sound(self):
        """The latest."""
        return Sound(self.state.live.sound)

    @property
    def table(self):
        table = self.state.live.table
        return [(text_of(each.name), each.points) for each in table.entries[: table.count]]

    def stored_table(self):
        data = stored.read_stored(self.emulator.files()[self.score_file])
        return [(each.name, each.points) for each in stored.read_scores(data.payload)]

    def entry(self, entry: Entry):
        return text_of(self.desk.entries[entry])

    def __getitem__(self, key):
        """As `gemhex replay --json` prints it."""
        return summary(self.game, self.memory())[key]

    def overlay(self, name):
        return self.state.saved.overlay[slot(self.game, cell_named(name))]

    def centre(self, name):
        machine = self.skin.screen.machine
        if self.game == "gemhunt":
            return gemhunt_board(machine).centre(cell_named(name))
        return hexmines_board(machine, SIZES[self.state.saved.game.size]).centre(cell_named(name))

    def pixels(self, rect):
        return self.emulator.screen().crop(rect.box(self.skin.screen.scale)).tobytes()

    def look(self, name):
        """The middle of a cell."""
        return self.pixels(Rect(*self.centre(name), 1, 1).grown(3))

    def step(self, burst):
        for each in burst.inputs(Pointer(0, 0)):
            self.emulator.send([each])

    def has_button(self, label):
        return any(label in each.texts for each in self._widgets(Kind.BUTTON))

    def press(self, *labels):
        for label in labels:
            buttons = {each.texts[0]: each for each in self._widgets(Kind.BUTTON)}
            assert label in buttons, f"{self.dialog.name} has only {list(buttons)}"
            self.step(click(buttons[label].rect, label))

    def choose(self, choice, option):
        [widget] = [each for each in self._widgets(Kind.CHOICE) if each.target == choice]
        self.step(click(widget.option_rect(option), ""))

    def _widgets(self, kind):
        return self.skin.ui.forms[self.dialog].of_kind(kind)

    def type(self, text):
        self.step(typed(text))

    def keys(self, names):
        for name in names.split():
            self.step(Burst((Key(NAMED_KEYS.get(name) or ord(name)),)))

    def tap(self, *names):
        for name in names:
            self.step(click(Rect(*self.centre(name), 1, 1), name))

    def act(self, action):
        """Through the menu."""
        if self.on_palm:
            self.emulator.choose_menu(FIRST_ACTION_ID + action)
        else:
            self.press("Menu")
            self.press(next(b.texts[0] for b in self._widgets(Kind.BUTTON) if b.target == action))

    def show(self, dialog):
        self.act(Action.SHOW + dialog)


class Player(Machine):
    """A binary that is compared with the oracle after every step."""

    def __init__(self, session):
        super().__init__(session.device.skin, session.emulator)
        self.session = session
        self.after_step = lambda: None

    def alone(self):
        """The oracle is left behind for good."""
        return Machine(self.skin, self.emulator)

    def step(self, step):
        self.session.step(step)
        self.after_step()

    def _play(self, steps):
        for step in steps:
            self.step(step)

    def _script(self, deal, lines):
        text = "\n".join([f"{self.game} screen={self.skin.screen} {deal}", *lines])
        return parse_script("test", text)

    def deal(self, deal):
        """The options of a script's first line."""
        set_up(self.session, self._script(deal, []).deal)

    def do(self, lines):
        """Script lines, separated by commas. A move closes any dialog that it brings up."""
        size = "size=L" if self.game == "hexmines" else ""
        play_lines(self.session, self._script(size, lines.split(", ")), self.after_step)

    def act(self, action):
        """By whichever button, key or menu item does it."""
        self._play(self.session.operator.act(action))

    def dismiss(self):
        self._play(self.session.operator.dismiss())

    def tap(self, *names, gesture=Action.PRIMARY):
        for name in names:
            self._play(self.session.operator.point(gesture, cell_named(name)))

    def right_click(self, *names):
        """On the Palm: a tap in the second mode."""
        self.tap(*names, gesture=Action.SECONDARY)

    def park(self):
        """Takes the ST's pointer off the board."""
        if not self.on_palm:
            self.do("move 319 199")

    def give_table(self, scores: list[Score]):
        app = self.session.app
        app.scores.table, app.scores.file.content = (
            ScoreTable(list(scores)),
            ScoreTable(list(scores)),
        )
        data = stored.Stored(self.game, "scores", FORMAT_VERSION, stored.write_scores(scores))
        self.emulator.put_file(self.score_file, stored.write_stored(data))
        self.session.impose("live.table")
