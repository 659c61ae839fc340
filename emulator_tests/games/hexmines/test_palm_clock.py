"""The Palm's clock, where the system has the events."""

from support.systems import PALM, on


@on(PALM)
def test_the_clock_counts_the_seconds_that_the_pen_rests_on_a_button(launch):
    player = launch("hexmines", "size=S lives=3 at=b1,a2,i9")
    player.do("open a1, press 5 156" + ", wait 1" * 6 + ", release")
    assert player.round.seconds == 6
