"""Hexmines' C against the oracle: deals, moves, hints and verdicts."""

import random
from collections import Counter

import pytest

from gemhex.forms.notes import MOST_FIGURES
from gemhex.games.hexmines import HEXMINES
from gemhex.games.hexmines.grid import DENSITIES, SIZES, HexminesSettings
from gemhex.games.hexmines.hint_ids import Aid, HintNote
from gemhex.games.hexmines.hints import advise, think, verdict
from gemhex.games.hexmines.rules import Hexmines, Status
from support.host_core import words

ALL_SETTINGS = HEXMINES.kinds
STUCK = (HintNote.HINT_GUESS, HintNote.HINT_NONE)
UNDISTURBED = 10_000  # more often than the solver asks whether to stop
PARTS = 4  # of a long run, for several processes to share


@pytest.fixture
def shell(shells, thorough):
    return shells("hexmines", thorough)


def state(game):
    def letter(cell):
        mine = cell in game.mines
        if cell in game.opened or cell in game.exploded:
            return "*" if mine else str(game.number(cell))
        if cell in game.flags:
            return "fF"[mine]
        return "m" if mine else "s" if cell == game.field.start else "#"

    return words(
        *(list(Status).index(game.status), game.score, game.lives, game.flags_left),
        *game.percentages().values(),
        "".join(map(letter, game.grid.cells)),
    )


def deal_command(s, seed):
    size, density = SIZES.index(s.size), DENSITIES.index(s.density)
    return words("deal", size, density, s.zones, s.lives - 1, s.fair + s.tricky, seed)


@pytest.mark.parametrize("part", range(PARTS))
def test_deals_of_all_settings(shell, thorough, part):
    chance = random.Random(part)
    cases = [
        (s, chance.getrandbits(32)) for s in ALL_SETTINGS[part::PARTS] * (30 if thorough else 1)
    ]
    shell.agrees((deal_command(*case), state(Hexmines.deal(*case))) for case in cases)


class Player:
    """Plays the oracle, now by the hints and now carelessly, and writes down what it sees."""

    def __init__(self):
        self.seen = Counter()
        self.game = self.note = None

    def told(self, advice):
        self.seen[advice.note.name] += 1
        cells, figures = self.game.grid.cells, advice.figures or (0,) * MOST_FIGURES
        aids = (f"{cells.index(cell)}:{aid}" for cell, aid in sorted(advice.marks.items()))
        return words(HEXMINES.ids.number(advice.note), *figures, *aids)

    def verdict(self, mine):
        """With what was prepared for an earlier position, after an interruption, and prepared."""
        answer = words("verdict", *mine), self.told(verdict(self.game, mine))
        yield answer
        for askings in (len(self.game.opened) % 7, UNDISTURBED):
            yield words("idle", askings), state(self.game)
            yield answer

    def move(self, verb, cell):
        game = self.game
        if verb == "open" and cell in game.mines and game.is_dark(cell):
            yield from self.verdict(cell)
        getattr(game, verb)(cell)
        yield words(verb, *cell), state(game)

    def follow_hint(self, further=False):
        advice = advise(self.game, further)
        self.note = advice.note
        yield words("hint", int(further)), self.told(advice)
        for cell, aid in sorted(advice.marks.items()):
            if aid in (Aid.SAFE, Aid.WRONG_FLAG) or (aid is Aid.MINE and not further):
                yield from self.move("open" if aid is Aid.SAFE else "flag", cell)

    def play(self, settings, seed):
        chance = random.Random(seed)
        game = self.game = Hexmines.deal(settings, seed)
        cells, care = game.grid.cells, chance.choice((0.3, 0.7, 0.95))
        yield deal_command(settings, seed), state(game)
        for _ in range(400):
            roll, cell = chance.random(), chance.choice(cells)
            dark = [each for each in cells if game.is_dark(each)]
            if game.over:
                break
            if chance.random() < care:
                yield from self.follow_hint(further=roll < 0.3)
                if self.note in STUCK:
                    yield from self.move("open", chance.choice(dark))
            elif roll < 0.6:
                verb = chance.choice(("open", "flag", "flag", "chord"))
                yield from self.move(verb, chance.choice((cell, chance.choice(dark))))
            elif roll < 0.98:
                yield from self.move("chord", chance.choice(sorted(game.opened) or cells))
            elif roll < 0.99:
                game = self.game = game.again()
                yield "restart", state(game)
            else:
                break
        game.escape()
        yield "escape", state(game)
        self.seen[game.status.name] += 1
        for verb in ("open", "flag", "chord"):
            getattr(game, verb)(cell)
            yield words(verb, *cell), state(game)

    def islands(self, seed):
        """Hints from two numbers are rare until lucky guesses have opened islands."""
        chance = random.Random(seed)
        settings = HexminesSettings(SIZES[max(seed % 20 - 17, 0)], "H", 0, 3, fair=False)
        game = self.game = Hexmines.deal(settings, seed)
        yield deal_command(settings, seed), state(game)
        safe = sorted(set(game.grid.cells) - game.mines)
        for cell in chance.sample(safe, len(safe) * 3 // 10):
            yield from self.move("open", cell)
        for cell in chance.sample(safe, seed % 3):
            yield from self.move("flag", cell)
        for _ in game.grid.cells:
            if not game.over:
                yield from self.follow_hint()
                if self.note in STUCK:
                    break

    def standstills(self, seed):
        """To the end of a field with many islands, guessing luckily where the hints stop."""
        chance = random.Random(seed)
        settings = HexminesSettings("SSML"[seed % 4], "H", 0, 3, fair=False)
        game = self.game = Hexmines.deal(settings, seed)
        yield deal_command(settings, seed), state(game)
        numbers = [c for c in game.grid.cells if c not in game.mines and game.number(c)]
        for cell in chance.sample(numbers, len(numbers) // 4):
            yield from self.move("open", cell)
        while safe := sorted(set(game.grid.cells) - game.mines - game.opened):
            if len(think(game).step.numbers) != 1:
                if mines := sorted(filter(game.is_dark, game.mines)):
                    yield from self.verdict(min(think(game).step.mines or [chance.choice(mines)]))
                yield "hint 1", self.told(advise(game, further=True))
            yield from self.follow_hint()
            if self.note in STUCK:
                yield from self.move("open", chance.choice(safe))

    def endgames(self, seed):
        """With the last few hexes left dark and some flagged, the mine count comes into play."""
        chance = random.Random(seed)
        settings = HexminesSettings("S", "H", 0, 3, fair=False)
        game = self.game = Hexmines.deal(settings, seed)
        yield deal_command(settings, seed), state(game)
        safe = [cell for cell in game.grid.cells if cell not in game.mines]
        walled_in = [cell for cell in safe if game.grid.around[cell] <= game.mines]
        left = walled_in or chance.sample(safe, chance.randrange(3))
        moves = [("open", cell) for cell in safe if cell not in left]
        moves += [("flag", cell) for cell in left if chance.randrange(2)]
        for move in moves:
            getattr(game, move[0])(move[1])
            yield words(move[0], *move[1]), state(game)
        for _ in range(30):
            if not game.over:
                yield from self.follow_hint()


@pytest.mark.parametrize("part", range(PARTS))
def test_random_games(shell, thorough, part):
    player = Player()
    pool = [s for s in ALL_SETTINGS if thorough or s.size == "S" or (part, s.density) == (0, "L")]
    for seed in range(part, 2000 if thorough else 32, PARTS):
        shell.agrees(player.play(random.Random(-seed).choice(pool), seed))
    assert {"WON", "HINT_SATISFIED", "HINT_CROWDED", "HINT_WRONG_FLAG"} <= set(player.seen)
    if thorough:
        verdicts = {"MINE_AND_SAFE", "SAFE_BY_ONE", "HAD_TO_GUESS"}
        assert {"LOST", "ESCAPED", "HINT_START", *verdicts} <= set(player.seen)


def test_hints_from_two_numbers(shell, thorough):
    player = Player()
    for seed in range(500 if thorough else 16):
        shell.agrees(player.islands(seed))
    assert {"HINT_PAIR", "HINT_PAIR_EQUAL", "HINT_GUESS"} <= set(player.seen)


def test_hints_and_verdicts_that_need_the_search(shell, thorough):
    player = Player()
    for seed in range(400 if thorough else 44):
        shell.agrees(player.standstills(seed))
    hints = {"HINT_DEEP_SAFE", "HINT_DEEP_MINE", "HINT_COUNT_SAFE", "HINT_COUNT_MINE", "HINT_GUESS"}
    verdicts = {"ANOTHER_WAS_SAFE", "SAFE_BY_COUNT", "PROVABLY_A_MINE", "HAD_TO_GUESS"}
    assert {"HINT_PAIR_MINES", *hints, *verdicts} <= set(player.seen)


def test_hints_by_the_mine_count(shell, thorough):
    def has_a_walled_in_hex(seed):
        game = Hexmines.deal(HexminesSettings("S", "H", 0, 3, fair=False), seed)
        return any(ring <= game.mines for ring in game.grid.around.values())

    player = Player()
    for seed in filter(has_a_walled_in_hex, range(3000 if thorough else 120)):
        shell.agrees(player.endgames(seed))
    assert {"HINT_NO_MINES_LEFT", "HINT_ALL_MINES", "HINT_FLAG_TOO_MANY"} <= set(player.seen)
