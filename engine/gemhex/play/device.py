"""A game on a machine: what all machines have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from PIL import Image

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.inputs import HardKey, Input, Key, Pointer
from gemhex.core.traits import Trait
from gemhex.forms.form import Form, Widget
from gemhex.graphics.boards import Board
from gemhex.shell.app import App
from gemhex.shell.skin import Skin
from gemhex.shell.values import value_texts


class Device(ABC):
    pointer: Pointer

    def __init__(self, skin: Skin, seed: int, files: Mapping[str, bytes] | None = None) -> None:
        self.skin = skin
        game, traits = skin.descriptor, skin.screen.machine.traits
        self.app: App[Any] = game.flow(
            game, traits, seed, files, skin.ui.forms, skin.book, skin.ui.lessons
        )
        self._switch_on()

    @abstractmethod
    def _switch_on(self) -> None: ...

    @abstractmethod
    def _point(self, now: Pointer) -> None: ...

    @abstractmethod
    def _type(self, code: int) -> None: ...

    @abstractmethod
    def _new_dialog(self) -> None: ...

    @abstractmethod
    def wait(self) -> None:
        """A second or more passes."""

    @abstractmethod
    def picture(self) -> Image.Image: ...

    def _push(self, key: HardKey) -> None:
        raise InputError("this machine has no such button")

    def system_areas(self) -> list[Rect]:
        """Where the system draws, each version in its own way."""
        return []

    def _begin_stroke(self, cell: Cell | None) -> None:
        self._stroke_at, self._stroke_taken = cell, False

    def _drag_to(self, cell: Cell | None) -> bool:
        """Whether the game has taken this stroke."""
        if cell != self._stroke_at:
            self._stroke_taken |= self.app.drag(self._stroke_at, cell, not self._stroke_taken)
            self._stroke_at = cell
        return self._stroke_taken

    def send(self, event: Input) -> None:
        changes = self.app.dialogs.changes
        if isinstance(event, Key):
            self._type(event.code)
        elif isinstance(event, HardKey):
            self._push(event)
        else:
            self._point(event)
            self.pointer = event
        if self.app.running:
            self.app.saver.keep_if_rank_lost()
        if self.app.dialogs.changes != changes:
            self._new_dialog()

    def leave(self) -> None:
        """For another application, or by switching off."""
        if self.app.has(Trait.SUSPENDS):
            self.app.saver.keep()

    def relaunch(self) -> None:
        """A new program starts with the seed that the old one had next, so that scripts repeat."""
        self.leave()
        self.app.launch(self.app.next_seed)
        self._switch_on()

    @property
    def form(self) -> Form:
        return self.skin.ui.forms[self.app.dialogs.top]

    @property
    def board(self) -> Board:
        return self.app.descriptor.view.board(self.skin.display.layout, self.app.game)

    def cell_at(self, pointer: Pointer) -> Cell | None:
        return self.board.cell_at(pointer.x, pointer.y)

    def chosen(self, widget: Widget) -> int:
        return self.app.shown_choices[widget.target]

    def value_texts(self, widget: Widget) -> list[str]:
        texts = value_texts(self.app, self.skin.ui, widget.target)
        return texts[widget.first_row :][: widget.count]
