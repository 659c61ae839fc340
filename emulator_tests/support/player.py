"""Works a game's controls, and reads what happened from the machine's memory and screen."""

from gemhex.core.charset import decode
from gemhex.core.geometry import Rect
from gemhex.core.ids import ChoiceId, CounterId, DialogId, EntryId, NoteId, Show, SoundId
from gemhex.core.inputs import NAMED_KEYS, Gesture, Key, Pointer
from gemhex.core.scores import Score, ScoreTable
from gemhex.core.shell_ids import Dialog
from gemhex.forms.form import Kind
from gemhex.machines.palm import PALM
from gemhex.play.operator import click, typed
from gemhex.play.steps import Burst
from gemhex.script import parse_script
from gemhex.shell.contents import read_scores, table_fields
from gemhex.shell.snapshot import summary
from gemhex.shell.state import state_record
from gemhex.storage.envelope import FileKind, Stored, read_stored, write_stored
from gemhex.storage.fields import write_fields
from gemhex_tools.compare.replay import play_lines, set_up
from gemhex_tools.pack.palm.forms import FIRST_ACTION_ID
from support.positions import GAMES


def text_of(field):
    return decode(field.partition(b"\0")[0])


class Machine:
    """A binary on its own, for what the oracle does not model."""

    def __init__(self, skin, emulator):
        self.skin, self.emulator = skin, emulator
        self.descriptor, self.ids = skin.descriptor, skin.descriptor.ids
        self.game, self.on_palm = self.descriptor.name, skin.screen.machine == PALM
        self.record = state_record(self.descriptor)
        self.score_file = FileKind.SCORES.file_name(self.game)
        self.game_file = FileKind.GAME.file_name(self.game)
        self.preferences_file = FileKind.PREFERENCES.file_name(self.game)
        self.progress_file = FileKind.PROGRESS.file_name(self.game)

    def memory(self):
        return self.emulator.read_state(0, self.record.size)

    @property
    def state(self):
        return self.record.format.parse(self.memory())

    @property
    def round(self):
        return self.state.round

    @property
    def scores(self):
        return self.state.scores

    @property
    def choices(self):
        return dict(zip(self.ids.of(ChoiceId), self.state.choices, strict=True))

    @property
    def draft(self):
        return dict(zip(self.ids.of(ChoiceId), self.state.dialogs.draft, strict=True))

    @property
    def counters(self):
        return dict(zip(self.ids.of(CounterId), self.state.counters, strict=False))

    @property
    def dialogs(self):
        dialogs = self.state.dialogs
        return [self.ids.of(DialogId)[each] for each in dialogs.stack[: dialogs.depth]]

    @property
    def dialog(self):
        return [Dialog.PLAY, *self.dialogs][-1]

    @property
    def note(self):
        return self.ids.of(NoteId)[self.state.note]

    @property
    def sound(self):
        """The latest."""
        return self.ids.of(SoundId)[self.state.sound]

    @property
    def table(self):
        table = self.scores.table
        return [(text_of(each.name), each.points) for each in table.entries[: table.count]]

    def stored_table(self):
        data = read_stored(self.emulator.files()[self.score_file])
        return [(each.name, each.points) for each in read_scores(data)]

    def entry(self, entry: EntryId):
        return text_of(self.state.dialogs.entries[self.ids.number(entry)])

    def __getitem__(self, key):
        """As `gemhex replay --json` prints it."""
        return summary(self.descriptor, self.memory())[key]

    def cell(self, name):
        return GAMES[self.game].cell_named(name)

    def slot(self, name):
        return self.descriptor.native.slot(self.cell(name))

    def overlay(self, name):
        return self.state.overlay[self.slot(name)]

    def centre(self, name):
        boards = self.descriptor.view.boards(self.skin.display.layout)
        return boards[GAMES[self.game].board_number(self)].centre(self.cell(name))

    def at(self, name):
        """A cell's centre, as a script writes it."""
        return "{} {}".format(*self.centre(name))

    def pixels(self, rect):
        return self.emulator.screen().crop(rect.box(self.skin.screen.scale)).tobytes()

    def look(self, name, reach=3):
        """The middle of a cell."""
        return self.pixels(Rect(*self.centre(name), 1, 1).grown(reach))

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
            self.emulator.choose_menu(FIRST_ACTION_ID + self.ids.number(action))
        else:
            self.press("Menu")
            self.press(next(b.texts[0] for b in self._widgets(Kind.BUTTON) if b.target == action))

    def show(self, dialog):
        self.act(Show(dialog))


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
        script = self._script(GAMES[self.game].LARGEST_BOARD, lines.split(", "))
        play_lines(self.session, script, self.after_step)

    def act(self, action):
        """By whichever button, key or menu item does it."""
        self._play(self.session.operator.act(action))

    def dismiss(self):
        self._play(self.session.operator.dismiss())

    def tap(self, *names, gesture=Gesture.PRIMARY):
        for name in names:
            self._play(self.session.operator.point(gesture, self.cell(name)))

    def right_click(self, *names):
        """On the Palm: a tap in the second mode."""
        self.tap(*names, gesture=Gesture.SECONDARY)

    def park(self):
        """Takes the ST's pointer off the board."""
        if not self.on_palm:
            self.do("move 319 199")

    def give_table(self, scores: list[Score]):
        app, kind = self.session.app, FileKind.SCORES
        app.scores.table = ScoreTable(list(scores))
        payload = write_fields(table_fields(app.scores.table))
        stored = Stored(self.descriptor.number, kind, kind.version, payload)
        self.put_file(self.score_file, write_stored(stored))
        self.session.impose("scores.table")

    def put_file(self, name, data):
        """On the machine's disk and the oracle's. None deletes the file."""
        self.emulator.put_file(name, data)
        if data is None:
            del self.session.app.disk.files[name]
        else:
            self.session.app.disk.files[name] = data
