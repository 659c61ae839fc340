"""Only code that runs can show an odd-address crash, so nearly all of it must run."""

from contextlib import contextmanager
from itertools import product

import pytest

from gemhex.machines import MACHINES, SCREENS, find_machine
from gemhex.machines.palm import PALM
from gemhex.script import parse_script
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.compare.verify import plan
from gemhex_tools.pack.targets import game_targets, target_for
from support.player import Player
from support.stored_files import RELEASES, sample_files
from support.tours import tour
from thorough.lines import addresses_by_line, listing, unreached
from thorough.rare_play import PLAYS, SCENARIOS

LEAST_PERCENT = 95
GAMES_AND_EVENTS = {"palm": (24, 1000), "atari": (8, 500), "mono": (1, 100)}
GAMES_AND_EVENTS |= dict.fromkeys(("palm-grey", "palm-colour", "palm-hires"), (2, 100))


@contextmanager
def profiled(deal, platform, executed, files=None):
    """A session that is compared as usual, from the program's first instruction."""
    emulator = platform.emulator(deal.game)
    emulator.record_profile()
    with opened(deal, platform, emulator, files) as session:
        yield session
        executed.update(emulator.profile)


def launch_of(game):
    return parse_script("launch", f"{game} launch=1").deal


def run_script(text, platform, executed, files=None):
    script = parse_script("scenario", text)
    with profiled(script.deal, platform, executed, files) as session:
        play_lines(session, script)


def play_what_is_rare(game, platform, executed):
    for scenario in SCENARIOS[game]:
        run_script(scenario.format(screen=platform.screen).replace("/", "\n"), platform, executed)
    for play in PLAYS[game]:
        with profiled(launch_of(game), platform, executed) as session:
            play(Player(session))
    leave = "switch" if platform.screen.machine == PALM else "key q\nswitch"
    for release, machine in product(RELEASES, MACHINES):
        text = f"{game} launch=1 screen={platform.screen}\n{leave}"
        run_script(text, platform, executed, sample_files(release, machine.name, game))


def play_every_dialog_and_at_random(game, platform, executed):
    with profiled(launch_of(game), platform, executed) as session:
        tour(Player(session))
    for sitting in plan(game, platform, 1, *GAMES_AND_EVENTS[str(platform.screen)]):
        with profiled(sitting.script([]).deal, platform, executed) as session:
            session.play(sitting.steps(session))


@pytest.mark.slow
@pytest.mark.parametrize("target", game_targets(), ids=lambda target: target.name)
def test_nearly_every_line_runs_on_the_68000(build, target):
    executed, screens = set(), find_machine(target.machine).screens
    play_what_is_rare(target.game, Platform(screens[0], build), executed)
    for screen in screens:
        play_every_dialog_and_at_random(target.game, Platform(screen, build), executed)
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
