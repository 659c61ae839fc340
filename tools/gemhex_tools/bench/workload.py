"""What a game gives the benchmark to time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from gemhex.core.cells import Cell
from gemhex.core.ids import ActionId
from gemhex.core.inputs import Gesture
from gemhex.script import Deal
from gemhex.shell.app import App
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session
from gemhex_tools.games import modules_named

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
    # What a click may have to draw after its cell and the panel. Each starts the key of a figure.
    aftermaths: tuple[str, ...] = ("", "after_aid_", "last_")
    budgets: ClassVar[Mapping[str, int]] = {}  # of its own figures
    topics: tuple[str, ...] = ()  # of its own jobs
    profiles: ClassVar[Mapping[str, str]] = {}  # its own figures that have one, and their topics

    @abstractmethod
    def deal(self, seed: int) -> Deal:
        """With the settings that take longest."""

    @abstractmethod
    def clicks(self, session: Session, seed: int) -> Clicks:
        """On single cells, the same on all machines. Each is made before the next is asked for."""

    def aftermath(self, app: App[Any], gesture: Gesture, cell: Cell) -> str:
        return "after_aid_" if app.note else ""

    @abstractmethod
    def fill_records(self, app: App[Any]) -> None:
        """With a veteran's figures, which take longest to draw."""

    def own_jobs(self, colour: Platform, mono: Platform, quick: bool) -> list[Job]:
        """Whatever else it has timed on the ST."""
        return []

    def own_figures(self, values: dict[str, list[int]]) -> dict[str, int]:
        """Takes out those samples whose figure is not simply their worst."""
        return {}


def workloads() -> list[Workload]:
    return [module.WORKLOAD for _, module in modules_named("bench")]
