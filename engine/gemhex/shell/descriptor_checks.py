"""What a game's descriptor lacks or gets wrong, found before anything is built."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from gemhex.core.codes import MOST_KINDS
from gemhex.core.ids import ID_KINDS, ChoiceId
from gemhex.graphics.displays import LAYOUTS, Layout
from gemhex.shell.descriptor import Descriptor
from gemhex.shell.machine import Machine

LONGEST_NAME = 8
NAME = re.compile(f"[a-z0-9][a-z0-9_-]{{0,{LONGEST_NAME - 1}}}")
LONGEST_KEY = 24
MOST_OPTIONS = 4
MOST_NUMBERS = 256  # the C keeps an id in a byte


def descriptor_faults(
    game: Descriptor, others: Iterable[Descriptor], machines: Iterable[Machine]
) -> Iterator[str]:
    faults = [*_identity_faults(game, machines), *_clashes(game, others), *_id_faults(game)]
    faults += _lacking(game, "flow", "player", "view", "native", "commands")
    if not list(_lacking(game, "view", "native")):
        faults += (fault for layout in LAYOUTS for fault in _view_faults(game, layout))
    return (f"{game.name}: {fault}" for fault in faults)


def can_be_drawn(game: Descriptor) -> bool:
    """Whether its view says enough for its resources to be checked."""
    if list(_lacking(game, "view")):
        return False
    return all("digits" in game.view.sheets(layout) for layout in LAYOUTS)


def _identity_faults(game: Descriptor, machines: Iterable[Machine]) -> Iterator[str]:
    if not NAME.fullmatch(game.name):
        yield f"its name must be up to {LONGEST_NAME} small letters and digits"
    if not re.fullmatch("[!-~]{4}", game.creator):
        yield f"its creator {game.creator!r} must be four ASCII characters"
    if not 1 <= game.number <= 255:
        yield f"its number {game.number} must be from 1 to 255"
    if not game.kinds or game.first_kind < 0 or game.kind_numbers.stop > MOST_KINDS:
        yield f"it needs one or more kinds, numbered from 0 to {MOST_KINDS - 1}"
    if game.home not in (names := [machine.name for machine in machines]):
        yield f"its home {game.home!r} must be {' or '.join(names)}"


def _clashes(game: Descriptor, others: Iterable[Descriptor]) -> Iterator[str]:
    for other in others:
        for what in ("name", "number", "creator"):
            if getattr(game, what) == getattr(other, what):
                yield f"its {what} {getattr(game, what)} is that of {other.name}"
        if set(game.kind_numbers) & set(other.kind_numbers):
            taken = other.kind_numbers
            yield f"its kinds overlap those of {other.name}, {taken[0]} to {taken[-1]}"


def _id_faults(game: Descriptor) -> Iterator[str]:
    for noun, kind in ID_KINDS.items():
        for key, times in Counter(member.key for member in game.ids.of(kind)).items():
            if times > 1:
                yield f"it has two of the {noun} {key}; the shell's ids count too"
            if len(key) > LONGEST_KEY:
                yield f"the name of its {noun} {key} has more than {LONGEST_KEY} characters"
    for choice in game.ids.of(ChoiceId):
        if not (2 <= choice.role.options <= MOST_OPTIONS):
            yield f"its choice {choice.key} must have 2 to {MOST_OPTIONS} options"
        if not 0 <= choice.role.default < choice.role.options:
            yield f"the default of its choice {choice.key} is none of its options"
    if len(game.ids.commands) > MOST_NUMBERS:
        yield f"its actions, and two for each dialog, come to more than {MOST_NUMBERS}"


def _lacking(game: Descriptor, *parts: str) -> Iterator[str]:
    for what in parts:
        part = getattr(game, what)
        kind = part if isinstance(part, type) else type(part)
        names = [name for name in dir(kind) if hasattr(getattr(kind, name), "__isabstractmethod__")]
        lacked = [name for name in names if getattr(kind, name).__isabstractmethod__]
        if part is not kind:
            declared = (
                name for base in kind.__mro__ for name in vars(base).get("__annotations__", ())
            )
            lacked += [name for name in declared if not hasattr(part, name)]
        yield from (f"its {what} lacks `{name}`" for name in lacked)


def _view_faults(game: Descriptor, layout: Layout) -> Iterator[str]:
    view, area = game.view, layout.board_area
    for tile in ("CURSOR", "HELD"):
        if tile not in view.tiles.__members__:
            yield f"its tiles lack {tile}"
    if "digits" not in view.sheets(layout):
        yield f"its view has no sheet `digits` for the {layout.name} layout"
    for board in view.boards(layout):
        its = f"its board for the {layout.name} layout"
        if board.area.clipped(area) != board.area:
            yield f"{its} leaves the area from {area.x},{area.y} to {area.right},{area.bottom}"
        if any(board.corner(cell)[0] % layout.alignment for cell in board.cells):
            yield f"{its} has cells whose x is no multiple of {layout.alignment}"
        if layout.widest_tile and board.width + board.outlined > layout.widest_tile:
            yield f"{its} has tiles over {layout.widest_tile} wide"
        if not all(0 < game.native.slot(cell) < game.native.slots for cell in board.cells):
            yield f"{its} has cells outside the slots 1 to {game.native.slots - 1}"
        if sorted(board.cells, key=game.native.slot) != sorted(board.cells):
            yield f"{its} has slots that are not in reading order"
