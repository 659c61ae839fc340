"""Game codes: settings, seed and a check character in ten characters."""

from itertools import product

from gemhex.core.errors import InputError
from gemhex.core.rng import SEEDS, check_seed
from gemhex.games.gemhunt.rules import GEM_COUNTS, GemHuntSettings
from gemhex.games.hexmines.grid import DENSITIES, LIVES, SIZES, ZONES, HexminesSettings

Settings = GemHuntSettings | HexminesSettings

# 29 is prime, so the weighted sum catches every wrong character and every swap of two.
ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
LOOK_ALIKES = dict(zip("OILZSBU", "011258V", strict=True))
SEPARATORS = "- "
BASE = len(ALPHABET)
KIND_DIGITS, SEED_DIGITS = 2, 7
LENGTH = KIND_DIGITS + SEED_DIGITS + 1

# A code's first two characters number this list, so new kinds go at its end.
KINDS: tuple[Settings, ...] = (
    *(GemHuntSettings(gems) for gems in GEM_COUNTS),
    *(HexminesSettings(*each) for each in product(SIZES, DENSITIES, ZONES, LIVES, (False, True))),
)


def _check_digit(digits: list[int]) -> int:
    return (1 + sum(weight * digit for weight, digit in enumerate(digits, 1))) % BASE


def encode_code(settings: Settings, seed: int) -> str:
    check_seed(seed)
    if settings not in KINDS:
        raise InputError(f"these are not settings of either game: {settings!r}")
    number = KINDS.index(settings) * BASE**SEED_DIGITS + seed
    digits = [number // BASE**place % BASE for place in reversed(range(LENGTH - 1))]
    text = "".join(ALPHABET[digit] for digit in [*digits, _check_digit(digits)])
    return f"{text[: LENGTH // 2]}-{text[LENGTH // 2 :]}"


def decode_code(code: str) -> tuple[Settings, int]:
    """The settings and the seed."""
    typed = [c.upper() if c.isascii() else c for c in code if c not in SEPARATORS]
    digits = [ALPHABET.find(LOOK_ALIKES.get(c, c)) for c in typed]
    if len(digits) != LENGTH or -1 in digits:
        raise InputError(f"{code!r} is not a game code, which has {LENGTH} letters and digits")
    check = digits.pop()
    number = sum(digit * BASE**place for place, digit in enumerate(reversed(digits)))
    kind, seed = divmod(number, BASE**SEED_DIGITS)
    if check != _check_digit(digits) or kind >= len(KINDS) or seed >= SEEDS:
        raise InputError(f"the game code {code!r} is mistyped")
    return KINDS[kind], seed
