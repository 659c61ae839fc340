"""Shortens texts: each code that they leave unused comes to stand for a frequent pair."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

FIRST_PAIR = 0x80
NO_PAIRS = bytes(2 * (0x100 - FIRST_PAIR))
DEEPEST = 4  # of pairs within pairs: the C unpacks them on the Palm's small stack


def pack_pairs(texts: Sequence[bytes]) -> tuple[list[bytes], bytes]:
    """The texts, and two bytes for each code from FIRST_PAIR on: zeros if it stands for itself."""
    packed, table, depths = list(texts), b"", Counter[int]()
    used = set(b"".join(texts))
    for code in range(FIRST_PAIR, 0x100):
        counts = Counter(pair for text in set(packed) for pair in pairwise(text))
        shallow = [pair for pair in counts if max(depths[each] for each in pair) < DEEPEST]
        best = max(shallow, key=lambda pair: (counts[pair], pair), default=None)
        if code in used or not best:
            table += bytes(2)
        else:
            packed = [text.replace(bytes(best), bytes([code])) for text in packed]
            depths[code] = 1 + max(depths[each] for each in best)
            table += bytes(best)
    return packed, table
