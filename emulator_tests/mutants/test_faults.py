from pathlib import Path

from gemhex_tools.promises import PROMISES
from mutants import MUTANTS
from mutants.scratch import Scratch, Verdict

PROJECT = Path(__file__).resolve().parents[2]


def test_every_pattern_occurs_exactly_once():
    counts = {e: (PROJECT / e.file).read_text().count(e.old) for m in MUTANTS for e in m.edits}
    assert {edit: count for edit, count in counts.items() if count != 1} == {}
    assert len({mutant.name for mutant in MUTANTS}) == len(MUTANTS) >= 36


def test_every_test_that_must_catch_a_fault_is_there():
    for mutant in MUTANTS:
        file, found, name = mutant.check.command[-1].partition("::")
        assert not found or f"def {name.partition('[')[0]}(" in (PROJECT / file).read_text(), name


def test_every_promise_has_a_mutant_that_only_it_can_catch():
    signs = " ".join(mutant.check.sign_of_a_catch for mutant in MUTANTS)
    assert [promise.words for promise in PROMISES if promise.words not in signs] == []


def test_a_mutant_whose_pattern_is_gone_does_not_count(tmp_path):
    assert Scratch(tmp_path).try_mutant(MUTANTS[0])[0] is Verdict.INVALID
