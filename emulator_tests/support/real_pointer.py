"""A pointer that takes a player's route: X server, SDL, and the ST's keyboard processor."""

import os
import subprocess
from typing import Self

from gemhex.core.inputs import Buttons
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.processes import tied_to_us
from gemhex_tools.errors import MissingTool

_X_BUTTONS = {Buttons.LEFT: "1", Buttons.RIGHT: "3"}
_QUIET_FRAMES = 10


class VirtualDisplay:
    """An X server of our own, which nothing on the network can reach."""

    def __init__(self, size: str = "640x400") -> None:
        """By default just that of Hatari's window, on either monitor."""
        self._size = size

    def __enter__(self) -> Self:
        xvfb = tied_to_us("Xvfb", "xvfb")
        options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(
            [*xvfb, *options, "-screen", "0", f"{self._size}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self._server.stdout
        with self._server.stdout as output:
            number = output.readline().decode().strip()
        if not number:
            self._server.wait()
            raise MissingTool("Xvfb did not start")
        self.name = f":{number}"
        return self

    def __exit__(self, *exception: object) -> None:
        self._server.terminate()  # so that it removes its socket
        self._server.wait()

    def xdotool(self, *arguments: str) -> bytes:
        return subprocess.run(
            [*tied_to_us("xdotool", "xdotool"), *arguments],
            env={**os.environ, "DISPLAY": self.name},
            check=True,
            stdout=subprocess.PIPE,
            timeout=60,
        ).stdout


class RealPointer:
    """For a started `Hatari(..., display=display.name)`. Do not also `send` it Pointer inputs.

    Positions count 320 x 200. Each call returns with the program idle.
    """

    def __init__(self, display: VirtualDisplay, hatari: Hatari) -> None:
        self._display = display
        self._hatari = hatari
        window = ("search", "--sync", "--onlyvisible", "--name", "Hatari")
        self._do(*window, "windowmove", "0", "0", "windowfocus", "--sync")
        # The ST hears only of movement. A sweep into a corner makes both pointers agree.
        self.move(318, 198)
        self.move(319, 199)
        self.move(0, 0)

    def move(self, x: int, y: int) -> None:
        self._do("mousemove", str(2 * x), str(2 * y))

    def click(self, x: int, y: int, button: Buttons = Buttons.LEFT) -> None:
        self.move(x, y)
        self._do("mousedown", _X_BUTTONS[button])
        self._do("mouseup", _X_BUTTONS[button])

    def key(self, name: str) -> None:
        """By its X name, such as "a" or "Escape"."""
        self._do("key", name)

    def _do(self, *arguments: str) -> None:
        self._display.xdotool(*arguments)
        self._hatari.absorb_inputs(_QUIET_FRAMES)
