"""Game codes: a kind, a seed and a check character in ten characters.

A kind is a number that stands for one game with one set of settings.
"""

from gemhex.core.errors import InputError
from gemhex.core.rng import SEEDS, check_seed

# 29 is prime, so the weighted sum catches every wrong character and every swap of two.
ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
LOOK_ALIKES = dict(zip("OILZSBU", "011258V", strict=True))
SEPARATORS = "- "
BASE = len(ALPHABET)
KIND_DIGITS, SEED_DIGITS = 2, 7
CODE_LENGTH = KIND_DIGITS + SEED_DIGITS + 1
MOST_KINDS: int = BASE**KIND_DIGITS


def _check_digit(digits: list[int]) -> int:
    return (1 + sum(weight * digit for weight, digit in enumerate(digits, 1))) % BASE


def write_code(kind: int, seed: int) -> str:
    check_seed(seed)
    number = kind * BASE**SEED_DIGITS + seed
    digits = [number // BASE**place % BASE for place in reversed(range(CODE_LENGTH - 1))]
    text = "".join(ALPHABET[digit] for digit in [*digits, _check_digit(digits)])
    return f"{text[: CODE_LENGTH // 2]}-{text[CODE_LENGTH // 2 :]}"


def mistyped(code: str) -> InputError:
    return InputError(f"the game code {code!r} is mistyped")


def read_code(code: str) -> tuple[int, int]:
    """The kind and the seed."""
    typed = [c.upper() if c.isascii() else c for c in code if c not in SEPARATORS]
    digits = [ALPHABET.find(LOOK_ALIKES.get(c, c)) for c in typed]
    if len(digits) != CODE_LENGTH or -1 in digits:
        raise InputError(f"{code!r} is not a game code, which has {CODE_LENGTH} letters and digits")
    check = digits.pop()
    number = sum(digit * BASE**place for place, digit in enumerate(reversed(digits)))
    kind, seed = divmod(number, BASE**SEED_DIGITS)
    if check != _check_digit(digits) or seed >= SEEDS:
        raise mistyped(code)
    return kind, seed
