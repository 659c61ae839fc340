"""The grader that other tests rely on."""

import random
from itertools import combinations

from .plain_grader import Grade, by_any_reasoning, by_two_numbers, grade
from .plain_solver import is_fair, neighbours

AROUND = neighbours("S")


def test_exact_reasoning_agrees_with_trying_every_layout():
    chance, beyond_pairs = random.Random(1), 0
    for _ in range(200):
        dark = set(chance.sample([h for h in AROUND if max(h) < 4], 11))
        mines = set(chance.sample(sorted(dark), chance.randint(2, 6)))
        rings = [AROUND[h] & dark for h in AROUND if h not in dark and chance.random() < 0.5]
        clues = [(ring, len(ring & mines)) for ring in rings if ring]
        layouts = [
            layout
            for layout in map(set, combinations(dark, len(mines)))
            if all(len(ring & layout) == need for ring, need in clues)
        ]
        same = {h: h in mines for h in dark if len({h in layout for layout in layouts}) == 1}
        assert by_any_reasoning(clues, dark, len(mines)) == same
        beyond_pairs += bool(same) and not by_two_numbers(clues)
    assert beyond_pairs


def test_a_field_of_one_number_steps_has_no_depth():
    assert grade("S", {(4, 4)}, {(0, 0)}) == Grade(0, 0, False)


def test_a_lone_number_needs_a_guess():
    assert grade("S", {(4, 3), *((0, column) for column in range(9))}, {(4, 4)}).needs_a_guess


def test_the_mine_count_can_end_a_deep_standstill():
    """The only mine touches the 1, so all other hexes are safe."""
    assert grade("S", {(4, 3)}, {(4, 4)}) == Grade(1, 1, False)


def test_a_field_is_fair_if_it_has_no_deep_standstill_and_no_guess():
    chance, seen = random.Random(2), set()
    for _ in range(60):
        hexes = chance.sample(sorted(AROUND), 45)
        mines, opened = set(hexes[:20]), set(hexes[20:])
        _, deep, needs_a_guess = grade("S", mines, opened)
        fair = is_fair("S", mines, opened)
        assert fair == (not deep and not needs_a_guess)
        seen.add(fair)
    assert seen == {False, True}
