"""Only code that runs can show an odd-address crash, so nearly all of it must run."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from gemhex.machines import SCREENS, find_machine
from gemhex.script import parse_script
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.compare.verify import plan
from gemhex_tools.pack.targets import game_targets, target_for
from thorough.lines import addresses_by_line, listing, unreached

LEAST_PERCENT = 95
GAMES_AND_EVENTS = {"palm": (24, 1000), "atari": (8, 500), "mono": (1, 100)}
GAMES_AND_EVENTS |= dict.fromkeys(("palm-grey", "palm-colour", "palm-hires"), (2, 100))
RELEASE_1_FILES = Path(__file__).parents[1] / "stored" / "1"
# What random play may miss. `key q` makes the ST save, as `switch` does the Palm.
SCENARIOS = {
    "gemhunt": [
        "gemhunt at=d3,h1,a8/check/fire left 3/fire top e/mark a1/mark d3/mark h1/check/fire left 3"
        "/guess/empty b2/practice/mark c3/fire left 2/check/practice/giveup",
        "gemhunt at=d3,h1,a8/mark d3/mark h1/mark a8/guess",
        "gemhunt screen={screen}/fire left 1/disk full/spoil game/switch/disk ok/switch",
        "gemhunt screen={screen} at=d3,h1,a8/fire left 3/check/key q/switch/practice/mark c3"
        "/fire left 3/key q/switch/practice/disk full/key q/switch",
    ],
    "hexmines": [
        "hexmines code=0t000-0007v/hint/retry/escape",
        "hexmines size=S at=a1,b2,c7/open i9/flag b1/hint/flag b1/flag b2/chord c1/open c7/hint",
        "hexmines screen={screen} size=S at=a1,b2,c7/open i9/hint/key q/switch",
    ],
}


@contextmanager
def profiled(deal, platform, executed, files=None):
    """A session that is compared as usual, from the program's first instruction."""
    emulator = platform.emulator(deal.game)
    emulator.record_profile()
    with opened(deal, platform, emulator, files) as session:
        yield session
        executed.update(emulator.profile)


def run_script(text, platform, executed, files=None):
    script = parse_script("scenario", text)
    with profiled(script.deal, platform, executed, files) as session:
        play_lines(session, script)


def exercise(game, platform, executed):
    for scenario in SCENARIOS[game]:
        run_script(scenario.format(screen=platform.screen).replace("/", "\n"), platform, executed)
    folder = RELEASE_1_FILES / platform.screen.machine.name
    files = {path.name: path.read_bytes() for path in folder.glob(f"{game.upper()}.*")}
    run_script(f"{game} launch=1 screen={platform.screen}\nswitch", platform, executed, files)
    for sitting in plan(game, platform, 1, *GAMES_AND_EVENTS[str(platform.screen)]):
        with profiled(sitting.script([]).deal, platform, executed) as session:
            session.play(sitting.steps(session))


@pytest.mark.slow
@pytest.mark.parametrize("target", game_targets(), ids=lambda target: target.name)
def test_nearly_every_line_runs_on_the_68000(build, target):
    executed = set()
    for screen in find_machine(target.machine).screens:
        exercise(target.game, Platform(screen, build), executed)
    lines = addresses_by_line(build.program(target).elf)
    missed = unreached(lines, executed)
    percent = 100 - 100 * len(missed) / len(lines)
    report = f"{target.file_name}: {percent:.1f}% of {len(lines)} lines; not:\n{listing(missed)}"
    print(report)
    assert percent >= LEAST_PERCENT, report


def test_a_line_counts_only_once_it_has_run(build):
    lines = addresses_by_line(build.program(target_for("gemhunt", "palm")).elf)

    def missed_after(text):
        executed = set()
        run_script(text, Platform(SCREENS["palm"], build), executed)
        return set(unreached(lines, executed))

    idle, fired = missed_after("gemhunt seed=1"), missed_after("gemhunt seed=1\nfire left 3")
    assert fired < idle < set(lines)
    assert "targets/games/gemhunt/rules.c" in {file for file, _ in idle - fired}
    assert "targets/games/gemhunt/registration.c" in {file for file, _ in fired}
