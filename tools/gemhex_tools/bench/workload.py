"""What a game gives the benchmark to time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from gemhex.core.cells import Cell
from gemhex.core.ids import ActionId
from gemhex.core.inputs import Gesture
from gemhex.script import Deal
from gemhex.shell.app import App
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session

# What a click has to draw after its cell and the panel. Each starts the key of a figure.
AFTERMATHS = ("", "after_aid_", "noted_", "mine_", "last_")

Clicks = Iterator[tuple[Gesture, Cell]]


@dataclass(frozen=True)
class Job:
    """One run of an emulator."""

    topic: str
    measure: Callable[..., None]
    on: Platform
    arguments: tuple[object, ...] = ()


class Workload(ABC):
    turning: tuple[ActionId, ...] = ()  # its own actions that only show a dialog

    @abstractmethod
    def deal(self, seed: int) -> Deal:
        """With the settings that take longest."""

    @abstractmethod
    def clicks(self, session: Session, seed: int) -> Clicks:
        """On single cells, the same on all machines. Each is made before the next is asked for."""

    def aftermath(self, app: App[Any], gesture: Gesture, cell: Cell) -> str:
        return "after_aid_" if app.note else ""

    def own_jobs(self, colour: Platform, mono: Platform, quick: bool) -> list[Job]:
        """Whatever else it has timed on the ST."""
        return []
