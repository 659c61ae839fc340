"""Whether counts could have come about by chance."""

from math import sqrt


def assert_even(counts, kinds):
    """Pearson's statistic is within four standard deviations of what chance gives."""
    expected = counts.total() / kinds
    statistic = sum(n * n for n in counts.values()) / expected - counts.total()
    assert abs(statistic - (kinds - 1)) < 4 * sqrt(2 * (kinds - 1))
