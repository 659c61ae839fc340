"""The measures by which a machine's dialogs are laid out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from gemhex.core.geometry import Rect
from gemhex.graphics.displays import Layout
from gemhex.graphics.fonts import Metrics
from gemhex.graphics.sheets import Sheet


@dataclass(frozen=True, eq=False, kw_only=True)
class FormStyle:
    """In layout units."""

    system_fonts: tuple[Metrics, Metrics] | None  # plain and bold, if the system draws the forms
    width: int
    narrow_width: int
    tallest: int
    margin: int
    top: int  # of the first row, below a title
    foot: int  # below the last row's gap
    gap: int
    choice_gap: int
    item_gap: int
    control_height: int
    label_width: int
    label_drop: int  # to the text of the control beside it
    narrowest_button: int
    button_padding: int
    picture_multiple: int  # of a picture's width
    one_field: bool  # there is no way to move between two
    table_lift: int
    table_gap: int  # between the headings and the first score
    narrow_column: int  # each of two columns of numbers
    play_title_room: int | None = None  # if the play screen has a title


@dataclass(frozen=True)
class Stage:
    """What one program's forms must fit."""

    layout: Layout
    style: FormStyle
    font: Metrics  # our own
    sheets: Mapping[str, Sheet]
    boards: Sequence[Rect]
    dialog_middle: int  # the x on which our own dialogs are centred
    yielding: Collection[str] = ()  # files of ours that give way to what a user has changed

    @property
    def native(self) -> bool:
        return self.style.system_fonts is not None

    @property
    def plain(self) -> Metrics:
        return self.style.system_fonts[0] if self.style.system_fonts else self.font

    @property
    def bold(self) -> Metrics:
        return self.style.system_fonts[1] if self.style.system_fonts else self.font
