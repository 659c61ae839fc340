"""A beam as it is shown and heard."""

from collections.abc import Set
from itertools import pairwise

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.ids import GemSound, Glow
from gemhex.games.gemhunt.rules import HEADINGS, LASER_AT, Laser, trace

_TOWARDS = dict(zip(HEADINGS, (Glow.UP, Glow.RIGHT, Glow.DOWN, Glow.LEFT), strict=True))


def sound_of(laser: Laser, end: Laser | None) -> GemSound:
    if end is None:
        return GemSound.STOP
    return GemSound.REFLECTION if end == laser else GemSound.EXIT


def draw_beam(overlay: dict[Cell, int], gems: Set[Cell], laser: Laser, real: bool) -> None:
    """A real beam's ends light up. Through the marks, they show a tick or a cross instead."""
    beam = trace(gems, laser)
    path = beam.path
    if real and len(path) == 1:  # turned back at the edge, it would not show at all
        path = [*path, Cell(*map(sum, zip(laser.place, laser.heading, strict=True)))]
    for here, there in pairwise(path):
        for a, b in ((here, there), (there, here)):
            if a not in LASER_AT:
                overlay[a] = overlay.get(a, 0) | _TOWARDS[b.row - a.row, b.column - a.column]
    for end in (laser, beam.exit or laser) if real else ():
        overlay[end.place] = overlay.get(end.place, 0) | Glow.POINTED
