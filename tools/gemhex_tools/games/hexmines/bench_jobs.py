"""Timing floods, deals and easy hints on the ST, and the pointer meanwhile."""

import struct
from random import Random

from gemhex.core.cells import Cell
from gemhex.core.inputs import Buttons, Key, Pointer
from gemhex.games.hexmines.grid import GRIDS, HexminesSettings
from gemhex.games.hexmines.hints import hint
from gemhex.script import Deal
from gemhex_tools.bench.atari import timing
from gemhex_tools.bench.figures import Samples
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session

HARDEST = HexminesSettings("L", "H", lives=3)
_ONE_MINE = Deal("hexmines", HARDEST, at=frozenset({Cell(0, 0)}))
_ONE_LEFT = Deal("hexmines", HARDEST, at=frozenset({Cell(0, 1)}))


def allow_hints(session: Session) -> None:
    """The first hint of a ranked game would bring up a question."""
    session.app.round.ranked = False
    session.impose("round.ranked")


def flood(on: Platform, samples: Samples, profiled: str | None, seed: int) -> None:
    """Of 239 hexes, which a note follows that all are open; and of 238, with nothing to follow."""
    cell = Random(seed).choice(GRIDS["L"].cells[45:])
    with timing(_ONE_MINE, on, samples, profiled) as watch:
        watch.click("noted_flood_cycles", cell, Buttons.LEFT, "flood_cycles")
    with timing(_ONE_LEFT, on, samples, profiled) as watch:
        watch.click("flood_cycles", cell, Buttons.LEFT)


def deals(on: Platform, samples: Samples, profiled: str | None, zones: int, seeds: range) -> None:
    deal = Deal("hexmines", HexminesSettings("L", "H", zones))
    with timing(deal, on, samples, profiled) as watch:
        next_seed = watch.session.record.span("next_seed").start
        for seed in seeds:
            watch.hatari.write_state(next_seed, seed.to_bytes(4))
            watch.time(f"deal_cycles_{zones}", "hex_deal", [Key(ord("n"))])


def tricky_deals(on: Platform, samples: Samples, profiled: str | None, seeds: range) -> None:
    """On Large, which is the slowest size."""
    deal = Deal("hexmines", HexminesSettings("L", tricky=True))
    with timing(deal, on, samples, profiled) as watch:
        next_seed = watch.session.record.span("next_seed").start
        for seed in seeds:
            watch.hatari.write_state(next_seed, seed.to_bytes(4))
            watch.time("tricky_cycles", "hex_deal", [Key(ord("n"))])


def hints(on: Platform, samples: Samples, profiled: str | None, seed: int) -> None:
    """A whole game played by its hints, each timed from the key to the last pixel.

    Every second game begins with a guessed flag, which costs a hint another pass of the solver.
    """
    deal = Deal("hexmines", HexminesSettings("L", "H", seed % 3), seed)
    with timing(deal, on, samples, profiled) as watch:
        session, game = watch.session, watch.session.app.game

        def click(cell: Cell, buttons: Buttons) -> None:
            x, y = session.device.board.centre(cell)
            watch.send([Pointer(x, y, buttons), Pointer(x, y)])

        allow_hints(session)
        if seed % 2:
            click(Random(seed).choice(list(filter(game.is_dark, game.grid.cells))), Buttons.RIGHT)
        while not game.over and (found := hint(game)):
            watch.time("hint_cycles", "respond", [Key(ord("h"))])
            for cell in sorted(found.wrong_flags):
                click(cell, Buttons.RIGHT)
            for cell in sorted(found.step.safe | found.step.mines):
                if game.is_dark(cell):
                    click(cell, Buttons.RIGHT if cell in game.mines else Buttons.LEFT)


def pointer(on: Platform, samples: Samples, profiled: str | None) -> None:
    """The mouse moves in every frame of a flood and of a deal. In the next, the pointer must."""
    for cause in ([Pointer(160, 100, Buttons.LEFT), Pointer(160, 100)], [Key(ord("n"))]):
        with timing(_ONE_MINE, on, samples, None) as watch:
            hatari, missed, mouse_was_at = watch.hatari, 0, 160
            watch.send([Pointer(160, 100)])
            hatari.deliver(cause)
            hatari.run_to("respond")
            for x in range(159, 140, -1):
                hatari.deliver([Pointer(x, 100)])
                hatari.step_frames(1)
                drawn_at, mouse_at = struct.unpack_from(">H2xH", hatari.read_symbol("pointer"))
                missed += drawn_at > mouse_was_at
                mouse_was_at = mouse_at
            assert mouse_was_at < 145, "the mouse did not move"
            samples.add("pointer_missed_frames", missed)
