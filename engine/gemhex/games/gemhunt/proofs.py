"""Finds a square that is certain, and few results that prove it, as `proofs.c` does."""

from enum import IntEnum

from gemhex.games.gemhunt.rules import GemHunt
from gemhex.games.gemhunt.search import SQUARES, KeepGoing, Outcome, Search, Slot, Steps
from gemhex.games.gemhunt.slots import gem_slot

WHOLE_LAYOUT = 0  # in place of a square: the claim that only the marked layout fits
_SHORT_PROOF = 2  # results; every square is tried for such a proof before any for a longer one


class Marked(IntEnum):
    NOT = 0
    GEM = 1
    EMPTY = 2


class Prover:
    """A claim is proved when no layout denies it. Each layout found disposes of many claims."""

    def __init__(self, game: GemHunt, keep_going: KeepGoing) -> None:
        self.search = Search(game, keep_going)
        self.marked = dict.fromkeys(SQUARES, Marked.NOT)
        self.marked |= {gem_slot(cell): Marked.GEM for cell in game.marks}
        self.marked |= {gem_slot(cell): Marked.EMPTY for cell in game.empties}
        self._denied: dict[Slot, set[int]] = {Slot.GEM: set(), Slot.EMPTY: set()}
        self._last: list[int] = []  # the latest layout found

    def certain_square(self, marked: Marked, content: Slot) -> int | None:
        """One that is marked so and must have that content. Its proof is left in use."""
        first = self._first_certain(marked, content)
        if first is None:
            return None
        search = self.search
        search.limit = Steps.SHRINKING if content is Slot.EMPTY else Steps.QUICK
        best, proof, size = first, search.results.copy(), search.used
        for most in (_SHORT_PROOF, len(proof)):
            for square in (first, *(each for each in SQUARES if each != first)):
                if size == 1 or search.stopped:
                    break
                if (
                    self._in_question(square, marked, content)
                    and self._prove_afresh(square, content, min(most, size))
                    and search.used < size
                ):
                    best, proof, size = square, search.results.copy(), search.used
            if size <= most:
                break
        search.results, search.used = proof, size
        return best

    def only_marks_fit(self) -> bool:
        """If so, the proof is left in use."""
        search = self.search
        if not self._proves(WHOLE_LAYOUT, Slot.GEM):
            return False
        search.limit = Steps.QUICK
        self._prune(WHOLE_LAYOUT, Slot.GEM)
        return True

    def more_empties(self, known: int) -> list[int]:
        """The other unmarked squares that the results in use prove empty, while time allows."""
        self.search.limit = Steps.QUICK
        return [
            square
            for square in SQUARES
            if square != known
            and self._in_question(square, Marked.NOT, Slot.EMPTY)
            and self._proves(square, Slot.EMPTY)
        ]

    def _in_question(self, square: int, marked: Marked, content: Slot) -> bool:
        return self.marked[square] is marked and square not in self._denied[content]

    def _first_certain(self, marked: Marked, content: Slot) -> int | None:
        if self.search.stopped:
            return None
        self.search.clear()
        for square in SQUARES:
            if self.search.board[square] == content and self.marked[square] is marked:
                return square
        for square in SQUARES:
            if not self._in_question(square, marked, content):
                continue
            # Changing a known layout is far quicker than a search, and often enough.
            if content is Slot.EMPTY and self._last and self.search.move_a_gem(self._last, square):
                self._denied[content].add(square)
            elif self._proves(square, content):
                return square
        return None

    def _deny(self, square: int, content: Slot, allowed: int) -> Outcome:
        search = self.search
        if search.stopped:
            return Outcome.GAVE_UP
        outcome = search.first(square, Slot.EMPTY if content is Slot.GEM else Slot.GEM, allowed)
        if square == WHOLE_LAYOUT and outcome is Outcome.FOUND:
            search.steps += Steps.SWEEP
            if all(self.marked[gem] is Marked.GEM for gem in search.layout):
                return search.next()
        return outcome

    def _proves(self, square: int, content: Slot, allowed: int = 0) -> bool:
        """If not, remembers what else the layout that was found denies."""
        outcome = self._deny(square, content, allowed)
        if outcome is Outcome.FOUND:
            self.search.steps += 2 * Steps.SWEEP
            layout = self._last = self.search.layout
            self._denied[Slot.EMPTY].update(layout, self.search.free)
            self._denied[Slot.GEM].update(SQUARES.keys() - layout)
        return outcome is Outcome.EXHAUSTED

    def _prove_afresh(self, square: int, content: Slot, allowed: int) -> bool:
        self.search.used = 0
        if not self._proves(square, content, allowed):
            return False
        self._prune(square, content)
        return True

    def _prune(self, square: int, content: Slot) -> None:
        """Drops each result that the proof can do without."""
        search = self.search
        for result in reversed(search.results[: search.used]):
            if search.used == 1:
                return
            search.used -= 1
            search.results.remove(result)
            search.results.insert(search.used, result)
            if self._deny(square, content, 0) is not Outcome.EXHAUSTED:
                search.used += 1
