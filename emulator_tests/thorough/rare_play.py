"""What random play may miss."""

from gemhex.games.gemhunt.rules import LASERS
from support import gemhunt, hexmines
from support.gemhunt_positions import slow_position

# `key q` makes the ST save, as `switch` does the Palm.
SCENARIOS = {
    "gemhunt": [
        "gemhunt at=d3,h1,a8/check/fire left 3/fire top e/mark a1/mark d3/mark h1/check/fire left 3"
        "/guess/empty b2/practice/mark c3/fire left 2/check/practice/giveup",
        "gemhunt at=d3,h1,a8/mark d3/mark h1/mark a8/guess",
        "gemhunt screen={screen} at=d3,h1,a8/fire left 3/mark d3/mark h1/mark a8/guess/hint"
        "/key q/switch",
        "gemhunt screen={screen}/fire left 1/disk full/spoil game/switch/disk ok/switch",
        "gemhunt screen={screen} at=d3,h1,a8/fire left 3/check/key q/switch/practice/mark c3"
        "/fire left 3/key q/switch/practice/disk full/key q/switch",
    ],
    "hexmines": [
        "hexmines code=0t000-0007v/hint/retry/escape",
        "hexmines size=S at=a1,b2,c7/open i9/flag b1/hint/flag b1/flag b2/chord c1/open c7/hint",
        "hexmines screen={screen} size=S at=a1,b2,c7/open i9/hint/key q/switch",
        "hexmines size=S at=b1/open a1/hint/open b1",
        "hexmines size=S at=b1,a2/open e5/flag b1/flag a2/hint",
        "hexmines size=S at=a1,b1,a2/open e5/flag b1/flag a2/hint",
        "hexmines size=S lives=2 at=b1,i9/open a1/open b2/hint/open i9",
        "hexmines screen={screen} size=S lives=1 at=a1,i9/open e5/open a1/key q/switch",
        "hexmines size=S logic=tricky seed=1",
        "hexmines size=L density=H zones=0 seed=1",
        "hexmines screen={screen} size=S seed=1/escape/disk full/spoil game/switch/disk ok/switch",
    ],
}


def hunt_by_hints(player):
    player.deal("at=c3,f2,e6")
    gemhunt.follow_hints(player)


def hint_at_a_twin(player):
    player.deal("at=a1,a3,h3")
    player.do(", ".join(f"fire {laser}" for laser in LASERS) + ", mark a3, mark h3")
    for _ in LASERS:
        player.do("hint")
        if not (empty := player["hint"]["empty"]):
            return
        player.do(", ".join(f"empty {name}" for name in empty))


def search_at_length(player):
    player.deal(gemhunt.THREE_GEMS)
    slow_position(player)
    player.do("hint")


def solve_a_deep_puzzle_by_hints(player):
    player.deal("puzzle=91")
    while player["status"] == "playing":
        player.do("hint")
        hint = player["hint"]
        moves = [*(f"flag {n}" for n in hint["flag"]), *(f"open {n}" for n in hint["open"])]
        player.do(", ".join(moves))


def win_a_ranked_field(player):
    player.deal("size=S density=L seed=1")
    hexmines.clear(player)


PLAYS = {
    "gemhunt": [hunt_by_hints, hint_at_a_twin, search_at_length],
    "hexmines": [solve_a_deep_puzzle_by_hints, win_a_ranked_field],
}
