"""Reads play scripts. docs/play-scripts.md describes the format."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from gemhex.core.cells import Cell, parse_cell
from gemhex.core.charset import SHOWN
from gemhex.core.errors import InputError
from gemhex.core.inputs import NAMED_KEYS, Buttons, Gesture, Key, KeyMove, KeyName
from gemhex.core.lines import blaming, commands, options, whole_number
from gemhex.core.rng import SEEDS
from gemhex.core.traits import Trait
from gemhex.games import OUR_GAMES, all_games, decode_code, find_game, game_names
from gemhex.machines import SCREENS
from gemhex.play.steps import Burst, ButtonStep, PointerStep, RawStep, SystemStep
from gemhex.shell.descriptor import Descriptor
from gemhex.shell.machine import Screen
from gemhex.shell.progress import BOOK_ROOM
from gemhex.storage.envelope import FileKind

MOST_COMMANDS = 100_000
LONGEST_BURST = 20
LONGEST_WAIT = 600
_CHOSEN_ARGUMENTS = {
    "switch": ("",),
    "disk": ("full", "ok"),
    "spoil": tuple(kind.key for kind in FileKind),
}
_INPUT_VERBS = ("click", "press", "move", "release", "key", "button")
# No game can have a move or an option of these names.
RAW_VERBS = (*_INPUT_VERBS, "type", "wait", "menu", "shortcut", *_CHOSEN_ARGUMENTS)
DEAL_OPTIONS = ("seed", "at", "code", "launch", "puzzle", "screen")


@dataclass(frozen=True)
class Deal:
    game: str
    settings: Any
    seed: int = 0
    at: frozenset[Cell] = frozenset()
    by_code: bool = False
    puzzle: int = 0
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


def _either(names: Iterable[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} or {last}" if first else last


def _layout(game: Descriptor, given: dict[str, str]) -> frozenset[Cell]:
    columns, rows = game.commands.columns_and_rows(game.commands.settings(given))
    cells = [parse_cell(name, columns, rows) for name in given["at"].split(",")]
    if twice := [cell for cell, times in Counter(cells).items() if times > 1]:
        raise InputError(f"{twice[0]} is listed twice")
    if len(cells) == columns * rows:
        raise InputError("at least one cell must stay free")
    return frozenset(cells)


def _deal(line: str) -> Deal:
    name, _, rest = line.partition(" ")
    if name not in game_names():
        own = "; a game of your own needs --build" if all_games() == OUR_GAMES else ""
        raise InputError(f"the first command is {_either(game_names())}, not {name!r}{own}")
    game = find_game(name)
    given = options(rest, (*game.commands.options, *DEAL_OPTIONS))
    sources = [f"{each}=" for each in ("seed", "at", "code", "launch", "puzzle") if each in given]
    if len(sources) > 1:
        raise InputError(f"{' and '.join(sources)} each decide the game; give only one")
    if "screen" in given and given["screen"] not in SCREENS:
        raise InputError(f"screen is {_either(SCREENS)}, not {given['screen']!r}")
    screen = SCREENS.get(given.get("screen", ""))
    if given.keys() & {"code", "launch", "puzzle"} and set(given) & set(game.commands.options):
        raise InputError(f"{sources[0]} decides the settings too; leave them out")
    if "puzzle" in given:
        number = whole_number(given["puzzle"], "a puzzle", 1, BOOK_ROOM)
        return Deal(name, game.commands.largest_settings(), puzzle=number, screen=screen)
    if "at" in given:
        at = _layout(game, given)
        return Deal(name, game.commands.settings_for(at, given), at=at, screen=screen)
    if "code" in given:
        coded, seed = decode_code(given["code"])
        if coded not in game.kinds:
            raise InputError(f"{given['code'].upper()} is a code of the other game")
        return Deal(name, coded, seed, by_code=True, screen=screen)
    settings = game.commands.settings(given)
    seed = whole_number(given.get("seed", given.get("launch", "0")), "a seed", 0, SEEDS - 1)
    return Deal(name, settings, seed, launch="launch" in given, screen=screen)


def _key(name: str) -> Key:
    if name in NAMED_KEYS:
        return Key(NAMED_KEYS[name])
    if len(name) > 1:
        what = "a key is a character or a name, or else its code"
        name = Key(whole_number(name, what, 32, 255)).character
    return _character(name)


def _character(character: str) -> Key:
    if character not in SHOWN:
        raise InputError(f"{character!r} cannot be typed: it is no letter of Western Europe")
    return Key.of(character)


def _typing(text: str, screen: Screen) -> Burst:
    keys = tuple(map(_character, screen.machine.strokes(text)))
    if not 0 < len(keys) <= LONGEST_BURST:
        raise InputError(f"type takes a text of 1 to {LONGEST_BURST} keys, not {len(keys)}")
    return Burst(keys)


def _button(words: list[str], screen: Screen) -> ButtonStep:
    if not screen.has(Trait.HARD_KEYS):
        raise InputError("button is for the Palm; on the ST, write key")
    try:
        name, move = words if len(words) > 1 else (*words, None)
        return ButtonStep(KeyName(name), KeyMove(move) if move else None)
    except ValueError:
        names, moves = (_either(each.value for each in kind) for kind in (KeyName, KeyMove))
        raise InputError(f"button takes {names}, and then perhaps {moves}") from None


def _input(text: str, screen: Screen) -> PointerStep | Key | ButtonStep:
    verb, *words = text.split() or [""]
    if verb == "button":
        return _button(words, screen)
    if verb == "key" and len(words) == 1:
        return _key(words[0])
    if verb == "release" and not words:
        return PointerStep(verb)
    buttons = ["left"] if screen.has(Trait.PEN) or verb == "move" else ["left", "right", "both"]
    if verb in ("click", "press", "move") and len(words) in (2, 3):
        button = [*words, "left"][2]
        if button not in buttons:
            raise InputError(f"the button here is {' or '.join(buttons)}, not {button!r}")
        x, y = (whole_number(words[n], "xy"[n], 0, screen.size[n] - 1) for n in (0, 1))
        return PointerStep(verb, x, y, Buttons[button.upper()])
    raise InputError("write: click X Y, press X Y, move X Y, release, or key K")


def _raw_step(line: str, screen: Screen) -> RawStep:
    verb, _, argument = line.partition(" ")
    if verb.rstrip(";") in _INPUT_VERBS:
        gestures = tuple(_input(text, screen) for text in line.split(";"))
        if len({isinstance(each, ButtonStep) for each in gestures}) > 1:
            raise InputError("a burst of buttons can hold nothing else")
        if len(gestures) > LONGEST_BURST or len({type(each) for each in gestures}) > 1:
            raise InputError(f"a burst is up to {LONGEST_BURST} keys, or as many pointer gestures")
        return Burst(gestures)
    if verb.endswith(";"):
        raise InputError(f"{verb.rstrip(';')} stands on a line of its own")
    if verb == "type":
        return _typing(argument, screen)
    if verb == "wait":
        whole_number(argument, "a wait in seconds", 1, LONGEST_WAIT)
    elif verb in ("menu", "shortcut") and not screen.has(Trait.MENU_BAR):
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
    game = find_game(deal.game)
    verbs = game.commands.verbs
    if verb.rstrip(";") in RAW_VERBS:
        if deal.screen is None:
            raise InputError(f"{verb} is raw input: add screen={_either(SCREENS)} to the deal")
        return _raw_step(line, deal.screen)
    if verb not in verbs:
        raise InputError(f"{verb!r} is no move of {deal.game}, which has {', '.join(verbs)}")
    if not isinstance(verbs[verb].does, Gesture):
        if argument:
            raise InputError(f"nothing follows {verb}, but here is {argument!r}")
        return Move(verb)
    if parse_place := verbs[verb].parse_place:
        return Move(verb, parse_place(argument))
    return Move(verb, parse_cell(argument, *game.commands.columns_and_rows(deal.settings)))


def parse_script(name: str, text: str) -> Script:
    deal = None
    lines: list[Line] = []
    for number, written in commands(text, comment="#.*"):
        verb, space, rest = written.partition(" ")
        line = verb.lower() + space + (rest if verb.lower() == "type" else rest.lower())
        with blaming(f"{name}:{number}"):
            if deal is None:
                deal = _deal(line)
            else:
                lines.append(Line(number, line, _step(line, deal)))
            if len(lines) > MOST_COMMANDS:
                raise InputError(f"a script has at most {MOST_COMMANDS:,} commands")
    if deal is None:
        raise InputError(f"{name}: is empty; its first command is {_either(game_names())}")
    return Script(name, deal, lines)
