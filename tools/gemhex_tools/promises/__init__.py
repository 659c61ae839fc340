"""The second judge: promises to the player, checked from the state and the screen alone.

Nothing here may use a game's flow or its hints, in which oracle and C could share a fault.
"""

from collections.abc import Iterable

from PIL import Image

from gemhex.core.inputs import Input
from gemhex.play.steps import SystemStep
from gemhex.shell.skin import Skin
from gemhex_tools.errors import Crash
from gemhex_tools.promises.clock import ClockPromise
from gemhex_tools.promises.cursor import CursorPromise
from gemhex_tools.promises.dialogs import DialogPromise
from gemhex_tools.promises.hints import HintPromise
from gemhex_tools.promises.hold import HoldPromise
from gemhex_tools.promises.keeping import KeepingPromise
from gemhex_tools.promises.promise import Change, Promise
from gemhex_tools.promises.purposes import Purposes
from gemhex_tools.promises.rank import RankPromise
from gemhex_tools.promises.referee import referee_for
from gemhex_tools.promises.screen import Picture
from gemhex_tools.promises.state import State

PROMISES = (
    KeepingPromise,
    HoldPromise,
    HintPromise,
    ClockPromise,
    RankPromise,
    DialogPromise,
    CursorPromise,
)


class BrokenPromise(Crash):
    pass


class Judge:
    def __init__(self, skin: Skin, memory: bytes) -> None:
        self._skin, referee = skin, referee_for(skin.descriptor)
        self._promises = [promise(skin, referee) for promise in PROMISES]
        self._purposes = Purposes(skin)
        self._state = State(skin.descriptor, memory)
        self._disk_fails = False

    def accept(self, memory: bytes) -> None:
        """A state that no input brought about."""
        self._state = State(self._skin.descriptor, memory)
        for promise in self._promises:
            promise.forget()

    def after(self, cause: Input | SystemStep, memory: bytes) -> None:
        before, self._state = self._state, State(self._skin.descriptor, memory)
        if isinstance(cause, SystemStep) and cause.verb == "disk":
            self._disk_fails = cause.argument != "ok"
        purpose = self._purposes.of(cause, before)
        change = Change(cause, purpose, before, self._state, self._disk_fails)
        for promise in self._promises:
            _report(promise, promise.check_change(change))

    def look(self, memory: bytes, screen: Image.Image) -> None:
        self._state = State(self._skin.descriptor, memory)
        picture = Picture(self._skin, self._state, screen, self._purposes.pointer)
        for promise in self._promises:
            _report(promise, promise.check_screen(self._state, picture))


def _report(promise: Promise, faults: Iterable[str]) -> None:
    for fault in faults:
        raise BrokenPromise(f'{fault}, which breaks the promise "{promise.words}"')
