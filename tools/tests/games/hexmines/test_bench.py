"""What the benchmark times in Hexmines."""

from gemhex.games.hexmines.flow import HexminesApp
from gemhex.machines import SCREENS
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened
from gemhex_tools.games.hexmines.bench import WORKLOAD


def test_the_timed_clicks_are_of_every_kind_and_change_one_hex():
    kinds, endings = set(), []
    with opened(WORKLOAD.deal(0), Platform(SCREENS["atari"])) as session:
        app = session.app
        assert isinstance(app, HexminesApp)
        for gesture, cell in WORKLOAD.clicks(session, 0):
            kinds.add(kind := WORKLOAD.aftermath(app, gesture, cell))
            dark = app.game.dark_count
            session.play(session.operator.point(gesture, cell))
            assert (app.game.dark_count, app.game.over) == (dark - 1, kind == "last_")
            endings += [app.game.status] * app.game.over
    assert (kinds, endings) == (set(WORKLOAD.aftermaths) - {"hasty_mine_"}, ["won", "lost"])
