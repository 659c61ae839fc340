"""The C that all games share, against the oracle: the generator, codes, scores and text."""

import random
from binascii import crc_hqx

import pytest

from gemhex.core.codes import ALPHABET, read_code
from gemhex.core.errors import InputError
from gemhex.core.rng import Rng, scramble
from gemhex.core.scores import Score, ScoreTable
from gemhex.games import all_games, encode_code, game_names
from support.host_core import words

KINDS = {
    n: kind for game in all_games() for n, kind in zip(game.kind_numbers, game.kinds, strict=True)
}
# The last seed scrambles to 0, the one state that xorshift never leaves.
EDGE_SEEDS = [0, 1, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0x61C88647]


@pytest.fixture
def shell(shells, thorough):
    return shells(game_names()[0], thorough)


@pytest.fixture
def seeds(thorough):
    return EDGE_SEEDS + [random.Random(n).getrandbits(32) for n in range(3000 if thorough else 40)]


def with_bytes(command, data):
    return words(command, len(data), *data)


def test_the_generator(shell, seeds):
    def exchange(seed, limit):
        rng = Rng(seed)
        draws = (rng.below(limit) for _ in range(20))
        return f"random {seed} {limit} 20", words(scramble(seed), *draws)

    # Just over half of the range, nearly every second draw is thrown away.
    shell.agrees(exchange(s, limit) for s in seeds for limit in (1, 2, 64, 240, 32769, 65535))


def test_writing_codes(shell, seeds):
    cases = [(kind, seeds[kind % len(seeds)]) for kind in KINDS]
    cases += [(list(KINDS)[seed % len(KINDS)], seed) for seed in seeds]
    shell.agrees((f"write_code {k} {seed}", encode_code(KINDS[k], seed)) for k, seed in cases)


def test_reading_codes(shell, seeds):
    chance = random.Random(1)
    texts = [b"", b"-", b"0" * 40]
    for seed in seeds:
        code = encode_code(chance.choice(list(KINDS.values())), seed).encode()
        at = chance.randrange(len(code))
        texts += [code, code.lower(), code.replace(b"-", b"  "), code[:-1], code + b"0"]
        texts += [code[:at] + bytes([chance.randrange(1, 256)]) + code[at + 1 :]]
        # One of these has the right check character, and most such seeds are too large.
        body = "".join(chance.choices(ALPHABET, k=8))
        texts += [f"{chance.choice('0159')}{body}{check}".encode() for check in ALPHABET]
    code = encode_code(KINDS[0], 0).encode()
    texts += [code[:6] + bytes([byte]) + code[7:] for byte in range(1, 256)]
    answers = shell.answers(with_bytes("read_code", text) for text in texts)
    for text, answer in zip(texts, answers, strict=True):
        try:
            expected = words(*read_code(text.decode("latin-1")))
        except InputError:
            expected = "refused"
        assert answer == expected, text


def test_score_tables(shell, seeds):
    def dialogue(seed):
        chance, table = random.Random(seed), ScoreTable()
        spread = chance.choice((1, 5, 2**31 - 1))
        yield "new_table", ""
        for ordinal in range(30):
            merit = chance.randint(-spread, spread)
            place = table.add(Score(ordinal, merit))
            places = [10 if place is None else place] * 2
            yield f"score {ordinal} {merit}", words(*places, *(e.points for e in table.entries))

    shell.agrees(exchange for seed in seeds for exchange in dialogue(seed))


def test_the_checksum(shell, seeds):
    samples = [b"", *(random.Random(seed).randbytes(seed % 900) for seed in seeds)]
    dialogue = [(with_bytes("checksum", data), str(crc_hqx(data, 0xFFFF))) for data in samples]
    shell.agrees([*dialogue, (with_bytes("checksum", b"123456789"), str(0x29B1))])


def test_numbers_and_names_as_text(shell, seeds):
    numbers = [(seed >> shift, fewest) for seed in seeds for shift, fewest in ((0, 1), (22, 5))]
    shell.agrees((f"digits {n} {fewest}", f"{n:0{fewest}}") for n, fewest in numbers)
    names = ["", " ", "   ", "Ada", "  Ada  L ", "x" * 20]
    shell.agrees(
        (with_bytes("trimmed", name.encode()), f"{len(name.strip())} <{name.strip()}>")
        for name in names
    )
