"""Reads play scripts. docs/play-scripts.md describes the format."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from gemhex.core.cells import Cell, parse_cell
from gemhex.core.codes import Settings, decode_code
from gemhex.core.errors import InputError
from gemhex.core.inputs import NAMED_KEYS, Buttons, Key
from gemhex.core.lines import blaming, commands, options, whole_number
from gemhex.core.rng import SEEDS
from gemhex.games.gemhunt.rules import SIDE, GemHuntSettings, parse_laser
from gemhex.games.hexmines.grid import GRIDS, HexminesSettings
from gemhex.graphics.displays import Screen
from gemhex.play.steps import Burst, PointerStep, RawStep, SystemStep

MOST_COMMANDS = 100_000
LONGEST_BURST = 20
LONGEST_WAIT = 600
_SETTINGS = {"gemhunt": ("gems",), "hexmines": ("size", "density", "zones", "lives", "fair")}
# Each move, and whether it names a cell.
_MOVES = {
    "gemhunt": {"fire": True, "mark": True, "empty": True}
    | dict.fromkeys(("guess", "check", "giveup", "practice"), False),
    "hexmines": {"open": True, "flag": True, "chord": True}
    | dict.fromkeys(("escape", "hint", "retry"), False),
}
_CHOSEN_ARGUMENTS = {"switch": ("",), "disk": ("full", "ok"), "spoil": ("scores", "game")}
_GESTURES = ("click", "press", "move", "release", "key")


@dataclass(frozen=True)
class Deal:
    game: str
    settings: Settings
    seed: int = 0
    at: frozenset[Cell] = frozenset()
    by_code: bool = False
    launch: bool = False  # deal nothing: start as the program does
    screen: Screen | None = None  # that raw input was written for


@dataclass(frozen=True)
class Move:
    verb: str
    cell: Cell | None = None


class Line(NamedTuple):
    number: int
    text: str
    step: Move | RawStep


@dataclass(frozen=True)
class Script:
    name: str
    deal: Deal
    lines: list[Line]


def _settings(game: str, given: dict[str, str]) -> Settings:
    if game == "gemhunt":
        return GemHuntSettings(whole_number(given.get("gems", "3"), "gems", 3, 5))
    usual = HexminesSettings()
    fair = given.get("fair", "yes")
    if fair not in ("yes", "no"):
        raise InputError(f"fair is yes or no, not {fair!r}")
    return HexminesSettings(
        given.get("size", usual.size).upper(),
        given.get("density", usual.density).upper(),
        whole_number(given.get("zones", str(usual.zones)), "zones", 0, 2),
        whole_number(given.get("lives", str(usual.lives)), "lives", 1, 3),
        fair == "yes",
    )


def _columns_and_rows(settings: Settings) -> tuple[int, int]:
    if isinstance(settings, HexminesSettings):
        return GRIDS[settings.size].columns, GRIDS[settings.size].rows
    return SIDE, SIDE


def _layout(settings: Settings, given: dict[str, str]) -> tuple[Settings, frozenset[Cell]]:
    columns, rows = _columns_and_rows(settings)
    cells = [parse_cell(name, columns, rows) for name in given["at"].split(",")]
    if twice := [cell for cell, times in Counter(cells).items() if times > 1]:
        raise InputError(f"{twice[0]} is listed twice")
    if len(cells) == columns * rows:
        raise InputError("at least one cell must stay free")
    if isinstance(settings, GemHuntSettings):
        if "gems" in given and settings != GemHuntSettings(len(cells)):
            raise InputError(f"gems={given['gems']}, but at= lists {len(cells)}")
        settings = GemHuntSettings(len(cells))
    return settings, frozenset(cells)


def _deal(line: str) -> Deal:
    game, _, rest = line.partition(" ")
    if game not in _SETTINGS:
        raise InputError(f"the first command is gemhunt or hexmines, not {game!r}")
    given = options(rest, (*_SETTINGS[game], "seed", "at", "code", "launch", "screen"))
    sources = [f"{name}=" for name in ("seed", "at", "code", "launch") if name in given]
    if len(sources) > 1:
        raise InputError(f"{' and '.join(sources)} each decide the game; give only one")
    if given.get("screen", Screen.PALM) not in list(Screen):
        raise InputError(f"screen is palm, atari or mono, not {given['screen']!r}")
    screen = Screen(given["screen"]) if "screen" in given else None
    if ("code" in given or "launch" in given) and set(given) & set(_SETTINGS[game]):
        raise InputError(f"{sources[0]} decides the settings too; leave them out")
    settings = _settings(game, given)
    if "at" in given:
        settings, at = _layout(settings, given)
        return Deal(game, settings, at=at, screen=screen)
    if "code" in given:
        coded, seed = decode_code(given["code"])
        if type(coded) is not type(settings):
            raise InputError(f"{given['code'].upper()} is a code of the other game")
        return Deal(game, coded, seed, by_code=True, screen=screen)
    seed = whole_number(given.get("seed", given.get("launch", "0")), "a seed", 0, SEEDS - 1)
    return Deal(game, settings, seed, launch="launch" in given, screen=screen)


def _key(name: str) -> Key:
    if name in NAMED_KEYS:
        return Key(NAMED_KEYS[name])
    if len(name) == 1 and "!" <= name <= "~":
        return Key(ord(name))
    return Key(whole_number(name, "a key is a character or a name, or else its code", 32, 126))


def _gesture(text: str, screen: Screen) -> PointerStep | Key:
    verb, *words = text.split() or [""]
    if verb == "key" and len(words) == 1:
        return _key(words[0])
    if verb == "release" and not words:
        return PointerStep(verb)
    buttons = ["left"] if screen is Screen.PALM or verb == "move" else ["left", "right", "both"]
    if verb in ("click", "press", "move") and len(words) in (2, 3):
        button = [*words, "left"][2]
        if button not in buttons:
            raise InputError(f"the button here is {' or '.join(buttons)}, not {button!r}")
        x, y = (whole_number(words[n], "xy"[n], 0, screen.size[n] - 1) for n in (0, 1))
        return PointerStep(verb, x, y, Buttons[button.upper()])
    raise InputError("write: click X Y, press X Y, move X Y, release, or key K")


def _raw_step(line: str, screen: Screen) -> RawStep:
    verb, _, argument = line.partition(" ")
    if verb.rstrip(";") in _GESTURES:
        gestures = tuple(_gesture(text, screen) for text in line.split(";"))
        if len(gestures) > LONGEST_BURST or len({type(each) for each in gestures}) > 1:
            raise InputError(f"a burst is up to {LONGEST_BURST} keys, or as many pointer gestures")
        return Burst(gestures)
    if verb.endswith(";"):
        raise InputError(f"{verb.rstrip(';')} stands on a line of its own")
    if verb == "wait":
        whole_number(argument, "a wait in seconds", 1, LONGEST_WAIT)
    elif verb in ("menu", "shortcut") and screen is not Screen.PALM:
        raise InputError(f"{verb} is for the Palm; on the ST, click or type")
    elif verb == "menu" and not argument:
        raise InputError("menu takes the label of an entry")
    elif verb == "shortcut" and not (len(argument) == 1 and "a" <= argument <= "z"):
        raise InputError(f"shortcut takes one letter, not {argument!r}")
    elif argument not in _CHOSEN_ARGUMENTS.get(verb, (argument,)):
        raise InputError(f"{verb} takes {' or '.join(_CHOSEN_ARGUMENTS[verb]) or 'no argument'}")
    return SystemStep(verb, argument)


def _step(line: str, deal: Deal) -> Move | RawStep:
    verb, _, argument = line.partition(" ")
    moves = _MOVES[deal.game]
    if verb.rstrip(";") in (*_GESTURES, "wait", "menu", "shortcut", *_CHOSEN_ARGUMENTS):
        if deal.screen is None:
            raise InputError(f"{verb} is raw input: add screen=palm, atari or mono to the deal")
        return _raw_step(line, deal.screen)
    if verb not in moves:
        raise InputError(f"{verb!r} is no move of {deal.game}, which has {', '.join(moves)}")
    if not moves[verb]:
        if argument:
            raise InputError(f"nothing follows {verb}, but here is {argument!r}")
        return Move(verb)
    if verb == "fire":
        return Move(verb, parse_laser(argument).place)
    return Move(verb, parse_cell(argument, *_columns_and_rows(deal.settings)))


def parse_script(name: str, text: str) -> Script:
    deal = None
    lines: list[Line] = []
    for number, line in commands(text.lower(), comment="#.*"):
        with blaming(f"{name}:{number}"):
            if deal is None:
                deal = _deal(line)
            else:
                lines.append(Line(number, line, _step(line, deal)))
            if len(lines) > MOST_COMMANDS:
                raise InputError(f"a script has at most {MOST_COMMANDS:,} commands")
    if deal is None:
        raise InputError(f"{name}: is empty; its first command is gemhunt or hexmines")
    return Script(name, deal, lines)
