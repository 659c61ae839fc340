from pathlib import Path

from mutants.faults import MUTANTS
from mutants.scratch import Scratch, Verdict

PROJECT = Path(__file__).resolve().parents[2]


def test_every_pattern_occurs_exactly_once():
    counts = {m.name: (PROJECT / m.file).read_text().count(m.old) for m in MUTANTS}
    assert {name: count for name, count in counts.items() if count != 1} == {}
    assert len(counts) == len(MUTANTS) >= 36


def test_a_mutant_whose_pattern_is_gone_does_not_count(tmp_path):
    assert Scratch(tmp_path).try_mutant(MUTANTS[0])[0] is Verdict.INVALID
