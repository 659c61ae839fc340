"""The clicks and taps that are timed: the same on both machines."""

from collections.abc import Iterator
from random import Random

from gemhex.core.cells import Cell
from gemhex.games.gemhunt.rules import CELLS, LASERS, GemHuntSettings
from gemhex.games.hexmines.grid import HexminesSettings
from gemhex.games.hexmines.rules import Hexmines
from gemhex.script import Deal
from gemhex.shell.app import AnyApp
from gemhex.shell.ids import Action, Dialog
from gemhex_tools.compare.session import Session

HARDEST = HexminesSettings("L", "H", lives=3)
SEQUELS = ("", "after_aid_", "mine_", "last_")

Clicks = Iterator[tuple[Action, Cell]]


def deal_for(game: str, seed: int) -> Deal:
    return Deal(game, HARDEST if game == "hexmines" else GemHuntSettings(5), seed)


def allow_hints(session: Session) -> None:
    """Or else the first would ask."""
    session.app.desk.ranked = False
    session.impose("saved.desk.ranked")


def sequel(app: AnyApp, gesture: Action, cell: Cell) -> str:
    """What this click has to draw after its cell and the panel, as the start of a figure's key."""
    game = app.game
    if isinstance(game, Hexmines):
        explodes = gesture is Action.PRIMARY and cell in game.mines
        if game.dark_count == 1 or (explodes and game.lives == 1):
            return "last_"
        if explodes:
            return "mine_"
    return "after_aid_" if app.desk.note else ""


def single_cell_clicks(session: Session, seed: int) -> Clicks:
    """Each must be carried out before the next is asked for. Floods have their own figure."""
    game = session.app.game
    return _hexmines(session, Random(seed)) if isinstance(game, Hexmines) else _gemhunt(session)


def _hexmines(session: Session, random: Random) -> Clicks:
    """A win with two mines late in the game, then the same field lost at once."""
    allow_hints(session)
    game = session.app.game
    assert isinstance(game, Hexmines)
    cells = random.sample(game.grid.cells, len(game.grid.cells))
    for cell in cells:
        if not game.is_dark(cell):
            continue
        if cell not in game.mines and not game.number(cell):
            session.play(session.operator.point(Action.PRIMARY, cell))
            continue
        if random.random() < 0.1:
            session.play(session.operator.act(Action.HINT))
        spared = cell in game.mines and (game.lives == 1 or len(game.opened) < 140)
        yield Action.SECONDARY if spared else Action.PRIMARY, cell
    session.play(session.operator.dismiss())
    session.play(session.operator.act(Action.SHOW + Dialog.ASK_RETRY))
    session.play(session.operator.act(Action.RETRY))
    for mine in random.sample(sorted(game.mines), game.lives_at_start):
        yield Action.PRIMARY, mine


def _gemhunt(session: Session) -> Clicks:
    for laser in LASERS:
        yield Action.PRIMARY, laser.place
    for cell in CELLS[::3]:
        yield Action.PRIMARY, cell
        yield Action.SECONDARY, cell
    session.play(session.operator.act(Action.CHECK))
    yield Action.PRIMARY, CELLS[0]
