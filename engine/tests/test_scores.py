"""The score table."""

from gemhex.core.scores import Score, ScoreTable


def table_of(merits):
    table = ScoreTable()
    for ordinal, merit in enumerate(merits):
        table.add(Score(merit, merit, name=str(ordinal)))
    return table


def test_the_better_score_goes_first_and_on_a_tie_the_older():
    assert [entry.name for entry in table_of([5, 9, 5, -1, 9]).entries] == list("14023")


def test_a_full_table_takes_only_what_beats_the_tenth():
    table = table_of(range(10, 110, 10))
    assert [table.add(Score(n, n)) for n in (9, 10, 11, 500)] == [None, None, 9, 0]
    assert [entry.points for entry in table.entries] == [500, *range(100, 10, -10)]
