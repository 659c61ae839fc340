"""All the art, text and sound of one program on one screen."""

from dataclasses import dataclass

from gemhex.core.charset import SHOWN
from gemhex.core.ids import SoundId
from gemhex.core.traits import Trait
from gemhex.forms.form import Forms
from gemhex.graphics.art import Art
from gemhex.graphics.displays import Layout
from gemhex.graphics.fonts import NEEDED
from gemhex.graphics.sheets import SHELL_SHEETS, Sheet, numbered
from gemhex.shell.book import Book
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.shell.machine import Screen
from gemhex.sound.music import Voice


@dataclass(eq=False)
class Skin(Art):
    program: Program
    screen: Screen
    ui: Forms
    sounds: dict[SoundId, Voice]  # in the order of their numbers
    tune: list[Voice]
    book: Book | None

    @property
    def descriptor(self) -> Descriptor:
        assert isinstance(self.program, Descriptor)
        return self.program

    @property
    def characters(self) -> str:
        """Whose glyphs the program carries. Where the system writes the names, it needs few."""
        if not self.screen.has(Trait.NATIVE_FORMS):
            return SHOWN
        written = "".join(line for lines in self.ui.all_notes() for line in lines)
        return "".join(each for each in SHOWN if each in f" {NEEDED}{written}")


def sheets_of(program: Program, layout: Layout) -> dict[str, Sheet]:
    if not isinstance(program, Descriptor):
        return numbered(SHELL_SHEETS[layout])
    view, count = program.view, max(program.view.tiles) + 1
    boards = {
        board.sheet: Sheet(
            board.width + board.outlined,
            board.height + board.outlined,
            count,
            composed=len(view.composed),
        )
        for board in view.boards(layout)
    }
    return numbered(boards | SHELL_SHEETS[layout] | view.sheets(layout))
