"""The oracle and, if there is one, a binary: the same input to both, and a comparison each time."""

from collections import Counter
from collections.abc import Iterable, Mapping

from PIL import Image

from gemhex.core.ids import DialogId
from gemhex.core.inputs import Input, Key, Pointer
from gemhex.core.traits import Trait
from gemhex.machines.palm.device import PalmDevice
from gemhex.play.operator import Operator
from gemhex.play.steps import Burst, PointerStep, RawStep, SystemStep
from gemhex.shell.contents import LONGEST_TIME
from gemhex.shell.skin import Skin
from gemhex.shell.snapshot import snapshot, summary
from gemhex.shell.state import state_record
from gemhex.storage.envelope import FileKind
from gemhex_tools.compare import menus, palm_checks
from gemhex_tools.compare.difference import (
    Difference,
    Mismatch,
    difference_picture,
    picture_mismatches,
    state_mismatches,
)
from gemhex_tools.compare.palm_pictures import comparable
from gemhex_tools.emulators.base import Emulator, PalmEmulator, StorageFault
from gemhex_tools.pack.palm.forms import FIRST_ACTION_ID
from gemhex_tools.promises import Judge

_IDLE_KEY = Key(ord("~"))  # wakes the program and does nothing, unless a text field is open
_JUNK = b"Not one of ours."
_CLOCK_SLACK = 3  # seconds that the clock may gain while one step is carried out


class Session:
    def __init__(
        self,
        skin: Skin,
        seed: int,
        emulator: Emulator | None = None,
        files: Mapping[str, bytes] | None = None,
        judged: bool = False,
    ) -> None:
        """A binary is always held to the promises, and the oracle alone if it is `judged`."""
        self.game, self._files_at_start = skin.descriptor, files
        self.device = skin.screen.machine.device(skin, seed, files)
        self.app = self.device.app
        self.operator = Operator(self.device)
        self.emulator = emulator
        self.record = state_record(self.game)
        self._seconds = self.record.span("round.seconds")
        self._judge = Judge(skin, snapshot(self.app)) if emulator or judged else None
        self.compared = 0
        self.seen: Counter[DialogId] = Counter()
        self._memory = b""
        self._unjudged: list[tuple[Input, bytes]] = []
        self._sounds_heard = 0
        self._seconds_owed = 0  # while Palm OS follows the pen on a button, the game does not run

    def start(self) -> None:
        if self.emulator:
            self.emulator.start(self._files_at_start)
            self._replace_chance()
        self.compare()

    def leave(self) -> dict[str, bytes]:
        """Ends the session as a player would who puts the machine away. Returns its files."""
        if self.device.pointer.buttons:
            self.step(Burst((PointerStep("release"),)))
        self.device.leave()
        if isinstance(self.emulator, PalmEmulator):
            self.emulator.leave()
        return self.emulator.files() if self.emulator else self.app.disk.files

    def impose_all(self) -> None:
        """The counters stay: they say what the screen shows, and so what must be repainted."""
        self.impose(*(each.name for each in self.record.members if each.name != "counters"))

    def impose(self, *members: str) -> None:
        """Write these parts of the oracle's state into the machine, and have it repaint."""
        state = snapshot(self.app)
        self.app.saver.keep_if_rank_lost()  # as after any input
        if self._judge:
            self._judge.accept(snapshot(self.app))
        if not self.emulator:
            return
        for member in members:
            span = self.record.span(member)
            self.emulator.write_state(span.start, state[span])
        for flag in ("dialogs.changed", "overlay_changed"):
            self.emulator.write_state(self.record.span(flag).start, b"\1")
        self.emulator.send([_IDLE_KEY])

    def _replace_chance(self) -> None:
        """A binary takes its first seed from the clock. A script must repeat, so it gets ours."""
        assert self.emulator
        self.emulator.write_state(self.record.span("seeded").start, b"\1")
        if self.app.first_time:
            self.impose("game", "next_seed", "round.seed")
            name = FileKind.GAME.file_name(self.game.name)
            if name in self.app.disk.files:
                self.emulator.put_file(name, self.app.disk.files[name])

    def play(self, steps: Iterable[RawStep]) -> None:
        for step in steps:
            self.step(step)

    def step(self, step: RawStep) -> None:
        if not self.app.running and step != SystemStep("switch"):
            self.step(SystemStep("switch"))
        running = self.app.clock_runs
        if isinstance(step, Burst):
            self._burst(step)
            self.compare()
        else:
            step = menus.as_shown(self.device.skin, step)
            self._system_step(step)
            self.compare(int(step.argument) if step.verb == "wait" and running else 0, step)

    def _burst(self, burst: Burst) -> None:
        device = self.device
        batches: list[list[Input]] = [[]]
        states: list[tuple[Input, bytes]] = []
        for event in burst.inputs(device.pointer):
            lifted = isinstance(event, Pointer) and not (event.buttons or device.pointer.buttons)
            if not self.app.running or (self.app.has(Trait.PEN) and lifted):
                continue
            if isinstance(device, PalmDevice) and device.system_follows(event):
                batches += [[event], []]
            else:
                batches[-1].append(event)
            long_steps = self.app.long_steps
            device.send(event)
            if self.app.long_steps != long_steps:  # more input would interrupt that job
                batches.append([])
            if self._judge:
                states.append((event, snapshot(self.app)))
        for batch in batches:
            if self.emulator and batch:
                self.emulator.send(batch)
        self._unjudged = states

    def _system_step(self, step: SystemStep) -> None:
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
            name = FileKind[step.argument.upper()].file_name(self.game.name)
            app.disk.files[name] = _JUNK
            if emulator:
                emulator.put_file(name, _JUNK)
        else:
            self._use_menu(step)

    def _relaunch(self) -> None:
        self.device.relaunch()
        self._sounds_heard = 0
        if self.emulator:
            self.emulator.relaunch()
            self._replace_chance()

    def _use_menu(self, step: SystemStep) -> None:
        assert isinstance(self.device, PalmDevice)
        action, has_menu = menus.action_of(self.device.skin, step), not self.app.dialogs
        self.device.choose_menu(action)
        if isinstance(self.emulator, PalmEmulator) and has_menu:
            if step.verb == "menu":
                self.emulator.choose_menu(
                    FIRST_ACTION_ID + self.game.ids.number(action) if action else None
                )
            else:
                self.emulator.shortcut(step.argument)

    def _follow_clock(self, waited: int) -> None:
        """The oracle has no time of its own. It takes the machine's, if that is plausible."""
        round = self.app.round
        expected = min(round.seconds + waited, LONGEST_TIME)
        actual = expected
        if self.emulator:
            actual = int.from_bytes(self._memory[self._seconds])
        slack = _CLOCK_SLACK if self.game.timed and round.started else 0
        plausible = expected - bool(waited) <= actual <= expected + slack + self._seconds_owed
        owed = self._seconds_owed + expected - actual
        paused = isinstance(self.device, PalmDevice) and self.device.pen_on_control
        self._seconds_owed = max(owed, 0) if slack and paused else 0
        self.app.set_clock(actual if plausible else expected)

    def compare(self, waited: int = 0, cause: SystemStep | None = None) -> None:
        screen = self._compare(waited)
        if not self._judge:
            return
        # The two agree, so the oracle's states stand for those within a burst that nobody read.
        memory = self._memory if screen else self._oracle_state()
        inputs, self._unjudged = self._unjudged, []
        for event, state in inputs:
            self._judge.after(event, state)
        if cause:
            self._judge.after(cause, memory)
        if self.app.running:
            self._judge.look(memory, screen or self.device.picture())

    def _oracle_state(self) -> bytes:
        """A snapshot is slow. The latest input's will do, unless the clock has moved since."""
        if self._unjudged:
            _, state = self._unjudged[-1]
            if int.from_bytes(state[self._seconds]) == self.app.round.seconds:
                return state
        return snapshot(self.app)

    def _compare(self, waited: int) -> Image.Image | None:
        """Returns the machine's screen, if a binary runs."""
        emulator = self.emulator
        self.compared += 1
        self.seen[self.app.dialogs.top] += 1
        if emulator and emulator.running != self.app.running:
            words = ("ended", "running")
            raise Difference(
                [Mismatch("the program", words[self.app.running], words[emulator.running])]
            )
        if emulator and emulator.running:
            self._memory = emulator.read_state(0, self.record.size)
        self._follow_clock(waited)
        if not emulator or not emulator.running:
            return None
        expected, actual = self.device.picture(), emulator.screen()
        scale = self.device.skin.screen.scale
        ignored = [area.scaled(scale) for area in self.device.system_areas()]
        if isinstance(emulator, PalmEmulator):
            expected, actual = comparable(expected, actual, emulator.colour_mask, ignored)
        found = state_mismatches(self.game, self._oracle_state(), self._memory)
        found += picture_mismatches(expected, actual, ignored)
        if isinstance(self.device, PalmDevice) and isinstance(emulator, PalmEmulator):
            found += palm_checks.mismatches(
                self.device, emulator, self.app.sounds[self._sounds_heard :]
            )
            self._sounds_heard = len(self.app.sounds)
        if found:
            changes = difference_picture(expected, actual, ignored)
            raise Difference(found, {"Expected": expected, "Actual": actual, "Difference": changes})
        return actual

    def summary(self) -> dict[str, object]:
        """From the machine's memory, if there is a machine."""
        if self.emulator:
            return summary(self.game, self._memory)
        aids = self.game.native.aids_summary(self.record.format.parse(snapshot(self.app)))
        return {"game": self.game.name, **self.app.game.summary(), **aids}

    def picture(self) -> Image.Image:
        """An ST's picture has the pointer in it."""
        alive = self.emulator is not None and self.emulator.running
        return self.emulator.screen() if self.emulator and alive else self.device.picture()
