"""Strategies for files with a right checksum and any content."""

from copy import deepcopy
from random import Random

from hypothesis import strategies as st

from gemhex.core.ids import DialogId, NoteId
from gemhex.games.hexmines.grid import GRIDS, SIZES
from gemhex.storage.envelope import read_stored
from storage.field_tree import build, groups, number, tree_of, with_field
from support.stored_files import rewritten

_LIMITS = [64, 81, 82, 144, 240, 241, 255, 256, 999, 1000, 5999, 6000, 2**16, 2**31 - 1, 2**31]
_NUMBERS = st.integers(0, 11) | st.sampled_from([*_LIMITS, 2**32 - 1]) | st.integers(0, 2**32 - 1)
_BYTES = st.integers(0, 5) | st.sampled_from(b'\t\n\x10\x18 !"@W\x7f\x80\xff') | st.integers(0, 255)
_LETTERS = {"hexes": b".*oXfFg", "squares": b".*mMeE"}


def _run_replaced(draw, data, values):
    at = draw(st.sampled_from(range(len(data) or 1)))
    run = bytes([draw(values)]) * draw(st.sampled_from([1, 1, 1, 2, 9, 40]))
    return (data[:at] + run + data[at + len(run) :])[: len(data)]


def _bytes_changed(draw, data):
    """Two that trade places keep a count right."""
    how = draw(st.sampled_from(["replace"] * 5 + ["swap", "swap", "resize"]))
    if how == "replace" or not data:
        return _run_replaced(draw, data, _BYTES)
    first, second = (draw(st.sampled_from(range(len(data)))) for _ in range(2))
    if how == "resize":
        return data[:first] + data[second:]
    swapped = bytearray(data)
    swapped[first], swapped[second] = data[second], data[first]
    return bytes(swapped)


def _value_changed(draw, name, data, ids):
    if name in ("dialog", "note"):
        return draw(st.sampled_from(ids.of(DialogId if name == "dialog" else NoteId))).key.encode()
    if name in _LETTERS:
        return _run_replaced(draw, data, st.sampled_from(_LETTERS[name]))
    if name in ("name", "owner", "player", "code", "key"):
        return bytes([draw(_BYTES)]) * draw(st.integers(0, 21))
    return number(draw(_NUMBERS)) if len(data) == 4 else _bytes_changed(draw, data)


def _change_a_field(draw, tree, ids):
    places = [(group, at) for group in groups(tree) for at in range(len(group))]
    if not places:
        return
    # A board is one field among dozens, but most can go wrong there.
    boards = [(g, at) for g, at in places if g[at][0] in (*_LETTERS, "results", "overlay")]
    group, at = draw(st.sampled_from(places + 5 * boards))
    name, data = group[at]
    how = draw(st.sampled_from(["value"] * 6 + ["drop", "repeat", "graft", "bytes", "dialog"]))
    if how == "drop":
        del group[at]
    elif how == "repeat":
        group[at:at] = [deepcopy(group[at]) for _ in range(draw(st.sampled_from([1, 8, 30])))]
    elif how == "graft":
        source, index = draw(st.sampled_from(places))
        group[at][1] = deepcopy(source[index][1])
    elif how == "dialog":
        tree.append(["dialog", _value_changed(draw, "dialog", b"", ids)])
    elif how == "bytes" or isinstance(data, list):
        group[at][1] = _bytes_changed(draw, build(data))
    else:
        group[at][1] = _value_changed(draw, name, data, ids)


@st.composite
def with_changed_fields(draw, file, ids):
    tree = tree_of(file)
    for _ in range(draw(st.sampled_from([1, 1, 2, 4]))):
        _change_a_field(draw, tree, ids)
    return rewritten(file, payload=build(tree)[:20_000])


@st.composite
def with_changed_bytes(draw, file):
    payload = read_stored(file).payload
    for _ in range(draw(st.sampled_from([1, 1, 2, 4]))):
        payload = _bytes_changed(draw, payload)
    return rewritten(file, payload=payload)


@st.composite
def with_any_minefield(draw, file):
    """It obeys the rules, but no deal is so empty, so crowded or so scattered."""
    size = draw(st.sampled_from([2, 1, 0]))
    grid, random = GRIDS[SIZES[size]], Random(draw(st.integers(0, 999)))
    mined, played, flagged = (draw(st.sampled_from([0.5, 0.2, 0.9, 0, 1])) for _ in range(3))

    def some(cells, share):
        return set(random.sample(sorted(cells), round(share * len(cells))))

    mines = frozenset(some(grid.cells[2:], mined) | {grid.cells[0]})
    opened = {
        each for cell in some(set(grid.cells) - mines, played) for each in grid.flood(mines, cell)
    }
    flags = set(sorted(some(set(grid.cells) - opened, flagged))[: len(mines)])
    hexes = "".join(
        ("oX" if cell in opened else "fF" if cell in flags else ".*")[cell in mines]
        for cell in grid.cells
    )
    game = [["size", number(size)], ["hexes", hexes.encode()], ["lives", number(3)]]
    return with_field(with_field(file, "overlay", None), "game", game)
