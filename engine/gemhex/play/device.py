"""A game on a machine: what the ST and the Palm have in common."""

from abc import ABC, abstractmethod

from PIL import Image

from gemhex.core.cells import Cell
from gemhex.core.inputs import Input, Key, Pointer
from gemhex.forms.form import Form, Widget
from gemhex.games.gemhunt.flow import GemHuntApp
from gemhex.games.hexmines.flow import HexminesApp
from gemhex.graphics.boards import Board
from gemhex.graphics.displays import Screen
from gemhex.shell.app import AnyApp
from gemhex.shell.ids import Choice, Value
from gemhex.shell.play_screen import board_of
from gemhex.shell.skin import Skin
from gemhex.shell.values import value_texts


class Device(ABC):
    pointer: Pointer

    def __init__(self, skin: Skin, luck: int) -> None:
        self.skin = skin
        kind = HexminesApp if skin.game == "hexmines" else GemHuntApp
        self.app: AnyApp = kind(skin.screen is Screen.PALM, luck)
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

    def send(self, event: Input) -> None:
        changes = self.app.desk.dialog_changes
        if isinstance(event, Key):
            self._type(event.code)
        else:
            self._point(event)
            self.pointer = event
        if self.app.desk.dialog_changes != changes:
            self._new_dialog()

    def relaunch(self) -> None:
        """A new program starts with the luck that the old one had, so that scripts repeat."""
        luck = self.app.desk.luck
        if self.app.on_palm:
            self.app.keep()
        self.app.launch(luck)
        self._switch_on()

    @property
    def form(self) -> Form:
        return self.skin.ui.forms[self.app.desk.dialog]

    @property
    def board(self) -> Board:
        return board_of(self.app.game, self.skin.screen.machine)

    def cell_at(self, pointer: Pointer) -> Cell | None:
        return self.board.cell_at(pointer.x, pointer.y)

    def chosen(self, widget: Widget) -> int:
        return self.app.desk.shown_choices[Choice(widget.target)]

    def value_texts(self, widget: Widget) -> list[str]:
        if widget.target == Value.NOTE:
            return [" ".join(self.skin.ui.notes.get(self.app.desk.note, []))]
        return value_texts(self.app, Value(widget.target))
