"""The oracle and, if there is one, a binary: the same input to both, and a comparison each time."""

from collections import Counter
from collections.abc import Iterable

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.inputs import Input, Key, Pointer
from gemhex.games.hexmines.flow import LONGEST_TIME, HexminesApp
from gemhex.graphics.displays import Screen
from gemhex.machines.atari.device import AtariDevice
from gemhex.machines.palm.device import PalmDevice
from gemhex.play.device import Device
from gemhex.play.operator import Operator
from gemhex.play.steps import Burst, RawStep, SystemStep
from gemhex.shell.ids import Dialog
from gemhex.shell.skin import Skin
from gemhex.shell.snapshot import snapshot
from gemhex.shell.state import FORMAT_VERSION, state_record
from gemhex.shell.summary import summary
from gemhex_tools.compare import palm_checks
from gemhex_tools.compare.difference import (
    Difference,
    Mismatch,
    difference_picture,
    picture_mismatches,
    state_mismatches,
)
from gemhex_tools.emulators.base import Emulator, PalmEmulator, StorageFault
from gemhex_tools.formats.stored import Stored, file_name, write_stored
from gemhex_tools.pack.palm_forms import FIRST_ACTION_ID

_IDLE_KEY = Key(ord("~"))  # wakes the program and does nothing, unless a text field is open
_CLOCK_SLACK = 3  # seconds that the clock may gain while one step is carried out


class Session:
    def __init__(self, skin: Skin, luck: int, emulator: Emulator | None = None) -> None:
        self.game = skin.game
        kind = PalmDevice if skin.screen is Screen.PALM else AtariDevice
        self.device: Device = kind(skin, luck)
        self.app = self.device.app
        self.operator = Operator(self.device)
        self.emulator = emulator
        self.record = state_record(self.game)
        self.compared = 0
        self.seen: Counter[Dialog] = Counter()
        self._memory = b""
        self._sounds_heard = 0

    def start(self) -> None:
        if self.emulator:
            self.emulator.start()
            self._settle_luck(dealt_by_chance=True)
        self.compare()

    def saved_file(self) -> bytes:
        payload = snapshot(self.app)[self.record.span("saved")]
        return write_stored(Stored(self.game, "game", FORMAT_VERSION, payload))

    def impose(self, *members: str) -> None:
        """Write these parts of the oracle's state into the machine, and have it repaint."""
        if not self.emulator:
            return
        state = snapshot(self.app)
        for member in members:
            span = self.record.span(member)
            self.emulator.write_state(span.start, state[span])
        for flag in ("live.dialog_changed", "live.overlay_changed"):
            self.emulator.write_state(self.record.span(flag).start, b"\1")
        self.emulator.send([_IDLE_KEY])

    def _settle_luck(self, dealt_by_chance: bool) -> None:
        """A binary takes its first seed from the clock. A script must repeat, so it gets ours."""
        assert self.emulator
        self.emulator.write_state(self.record.span("live.stirred").start, b"\1")
        if dealt_by_chance:
            self.impose("saved.game", "saved.desk.luck", "saved.desk.seed")
            if self.app.game_file.content:
                self.emulator.put_file(file_name(self.game, "game"), self.saved_file())

    def play(self, steps: Iterable[RawStep]) -> None:
        for step in steps:
            self.step(step)

    def step(self, step: RawStep) -> None:
        if not self.app.running and step != SystemStep("switch"):
            self.step(SystemStep("switch"))
        running = self._clock_runs
        if isinstance(step, Burst):
            self._burst(step)
        else:
            self._happen(step)
        waited = int(step.argument) if isinstance(step, SystemStep) and step.verb == "wait" else 0
        self.compare(waited * running)

    def _burst(self, burst: Burst) -> None:
        device = self.device
        batches: list[list[Input]] = [[]]
        for event in burst.inputs(device.pointer):
            lifted = isinstance(event, Pointer) and not (event.buttons or device.pointer.buttons)
            if not self.app.running or (self.app.on_palm and lifted):
                continue
            if isinstance(device, PalmDevice) and device.system_follows(event):
                batches += [[event], []]
            else:
                batches[-1].append(event)
            device.send(event)
        for batch in batches:
            if self.emulator and batch:
                self.emulator.send(batch)

    def _happen(self, step: SystemStep) -> None:
        emulator, app = self.emulator, self.app
        if step.verb == "wait":
            self.device.wait()
            if emulator:
                emulator.wait(int(step.argument))
        elif step.verb == "switch":
            self._relaunch()
        elif step.verb == "disk":
            app.disk.writable = step.argument == "ok"
            if emulator:
                emulator.set_storage_fault(StorageFault(refuse_writes=not app.disk.writable))
        elif step.verb == "spoil":
            (app.scores.file if step.argument == "scores" else app.game_file).spoil()
            if emulator:
                emulator.put_file(file_name(self.game, step.argument), b"Not one of ours.")
        else:
            self._use_menu(step)

    def _relaunch(self) -> None:
        self.device.relaunch()
        self._sounds_heard = 0
        if self.emulator:
            self.emulator.relaunch()
            self._settle_luck(dealt_by_chance=self.app.first_time)

    def _use_menu(self, step: SystemStep) -> None:
        assert isinstance(self.device, PalmDevice)
        by_name = {
            (item.text if step.verb == "menu" else item.shortcut).lower(): item.action
            for item in self.device.skin.ui.menu_items()
        }
        if step.argument not in by_name and step != SystemStep("menu", "none"):
            raise InputError(f"{step.verb} takes one of: {', '.join(by_name)}")
        action, has_menu = by_name.get(step.argument), self.app.desk.dialog is Dialog.PLAY
        self.device.choose_menu(action)
        if isinstance(self.emulator, PalmEmulator) and has_menu:
            if step.verb == "menu":
                self.emulator.choose_menu(action and FIRST_ACTION_ID + action)
            else:
                self.emulator.shortcut(step.argument)

    @property
    def _clock_runs(self) -> bool:
        return isinstance(self.app, HexminesApp) and self.app.clock_runs

    def _follow_clock(self, waited: int) -> None:
        """The oracle has no time of its own. It takes the machine's, if that is plausible."""
        desk = self.app.desk
        expected = min(desk.seconds + waited, LONGEST_TIME)
        actual = expected
        if self.emulator:
            actual = int.from_bytes(self._memory[self.record.span("saved.desk.seconds")])
        slack = _CLOCK_SLACK if isinstance(self.app, HexminesApp) and desk.touched else 0
        plausible = expected - bool(waited) <= actual <= expected + slack
        desk.seconds = actual if plausible else expected

    def compare(self, waited: int = 0) -> None:
        emulator = self.emulator
        self.compared += 1
        self.seen[self.app.desk.dialog] += 1
        if emulator and emulator.running != self.app.running:
            words = ("ended", "running")
            raise Difference(
                [Mismatch("the program", words[self.app.running], words[emulator.running])]
            )
        if emulator and emulator.running:
            self._memory = emulator.read_state(0, self.record.size)
        self._follow_clock(waited)
        if not emulator or not emulator.running:
            return
        expected, actual = self.device.picture(), emulator.screen()
        ignored = self.device.system_areas() if isinstance(self.device, PalmDevice) else []
        found = state_mismatches(self.game, snapshot(self.app), self._memory)
        found += picture_mismatches(expected, actual, ignored)
        if isinstance(self.device, PalmDevice) and isinstance(emulator, PalmEmulator):
            found += palm_checks.mismatches(
                self.device, emulator, self.app.sounds[self._sounds_heard :]
            )
            self._sounds_heard = len(self.app.sounds)
        if found:
            changes = difference_picture(expected, actual, ignored)
            raise Difference(found, {"Expected": expected, "Actual": actual, "Difference": changes})

    def summary(self) -> dict[str, object]:
        """From the machine's memory, if there is a machine."""
        return summary(self.game, self._memory) if self.emulator else self.app.game.summary()

    def picture(self) -> Image.Image:
        """An ST's picture has the pointer in it."""
        alive = self.emulator is not None and self.emulator.running
        return self.emulator.screen() if self.emulator and alive else self.device.picture()
