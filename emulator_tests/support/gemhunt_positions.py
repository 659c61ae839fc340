"""Positions of Gem Hunt that random play seldom reaches."""

from gemhex.core.cells import parse_cell
from gemhex.games.gemhunt.hints import Finding, advise
from gemhex.games.gemhunt.rules import LASERS, SIDE, GemHunt, parse_laser
from gemhex_tools.games.gemhunt.hint_positions import hint_positions

TWINS = {
    3: [("a1 a3 h3", "h1 a3 h3"), ("f1 h1 d8", "h1 d8 f8")],
    4: [("d1 a3 c3 a5", "a1 d1 c3 a5"), ("f1 f4 h4 d8", "h1 h4 d8 f8")],
    5: [("f2 f4 b6 b8 h8", "f2 f4 b6 h6 b8"), ("b4 d5 e7 a8 c8", "b4 d5 c7 e7 a8")],
}


def cells(text):
    return {parse_cell(name, SIDE, SIDE) for name in text.split()}


def played(gems, lasers=LASERS):
    game = GemHunt(gems)
    for laser in lasers:
        game.fire(laser)
    return game


def twin_games(gems):
    """Every laser is fired, the marks are on a twin, and all that is certainly empty is marked."""
    for pair in TWINS[gems]:
        for hidden, marked in (pair, reversed(pair)):
            game = played(cells(hidden))
            game.marks = cells(marked)
            while (advice := advise(game, lambda: True)).finding is Finding.EMPTY:
                game.empties |= advice.empty
            yield game


def hard_game():
    """Stops and reflections alone say little, and leave much to try."""
    shots = "top b,top c,top d,top f,top h,right 3,right 6,bottom b,bottom c,bottom g,left 4"
    return played(cells("b4 d4 h4 g5 h5"), map(parse_laser, shots.split(",")))


def slow_position(player):
    """One whose hint cannot be told from the first look at the input."""
    for position in hint_positions(5):
        game = position.game()
        if not advise(game, lambda: False).finding and advise(game, lambda: True).finding:
            player.session.app.begin(game, ranked=False)
            return player.session.impose_all()
