#include "proofs.h"

enum { MAY_BE_GEM = 0x10, MAY_BE_EMPTY = 0x20 };
/* In place of a square: the claim that only the marked layout fits. */
enum { WHOLE_LAYOUT = 0 };
/* Every square is tried for a proof of this many results before any for a longer one. */
enum { SHORT_PROOF = 2 };

void prover_init(Prover *prover, const GemHunt *game, KeepGoing keep_going) {
    search_init(&prover->search, game, keep_going);
    prover->last[0] = 0;
    for (u16 slot = 0; slot < SLOTS; slot++) {
        u8 cell = game->cell[slot];
        prover->known[slot] =
            cell & (CELL_LASER | CELL_WALL) ? CELL_WALL : cell & (CELL_MARK | CELL_EMPTY);
    }
}

static bool in_question(const Prover *prover, u8 square, u8 mark, u8 content) {
    u8 ignored = content == SLOT_GEM ? MAY_BE_GEM : MAY_BE_EMPTY;
    return (prover->known[square] & ~ignored) == mark;
}

static bool found_the_marks(Prover *prover) {
    prover->search.steps += STEPS_SWEEP;
    for (u16 square = FIRST_SQUARE; square <= LAST_SQUARE; square++)
        if (prover->search.board[square] == SLOT_GEM && !(prover->known[square] & CELL_MARK))
            return false;
    return true;
}

static u8 deny(Prover *prover, u8 square, u8 content, u16 allowed) {
    Search *search = &prover->search;
    if (search_stopped(search))
        return SEARCH_GAVE_UP;
    u8 outcome = search_first(search, square, content == SLOT_GEM ? SLOT_EMPTY : SLOT_GEM, allowed);
    if (square == WHOLE_LAYOUT && outcome == SEARCH_FOUND && found_the_marks(prover))
        return search_next(search);
    return outcome;
}

/* If not, remembers what else the layout that was found denies. */
static bool proves(Prover *prover, u8 square, u8 content, u16 allowed) {
    Search *search = &prover->search;
    u8 outcome = deny(prover, square, content, allowed);
    if (outcome == SEARCH_FOUND) {
        search->steps += 2 * STEPS_SWEEP;
        u8 *gem = prover->last;
        for (size_t slot = FIRST_SQUARE; slot <= LAST_SQUARE; slot++) {
            if (search->board[slot] == SLOT_GEM) {
                prover->known[slot] |= MAY_BE_GEM;
                *gem++ = slot;
            } else {
                prover->known[slot] |= MAY_BE_EMPTY;
            }
        }
        for (const u8 *free = search->free; free < search->top; free++)
            prover->known[*free & ~TRY_GEM] |= MAY_BE_GEM;
    }
    return outcome == SEARCH_EXHAUSTED;
}

/* Drops each result that the proof can do without. */
static void prune(Prover *prover, u8 square, u8 content) {
    Results *results = &prover->search.results;
    u8 lasers[LASERS]; /* since every search changes the order */
    u16 untried = results->used;
    for (u16 index = 0; index < untried; index++)
        lasers[index] = results->list[index].laser;
    while (untried-- && results->used > 1) {
        u16 index = 0;
        while (results->list[index].laser != lasers[untried])
            index++;
        search_move_result(&prover->search, index, --results->used);
        if (deny(prover, square, content, 0) != SEARCH_EXHAUSTED)
            results->used++;
    }
}

static bool prove_afresh(Prover *prover, u8 square, u8 content, u16 allowed) {
    prover->search.results.used = 0;
    if (!proves(prover, square, content, allowed))
        return false;
    prune(prover, square, content);
    return true;
}

static u8 first_certain(Prover *prover, u8 mark, u8 content) {
    if (search_stopped(&prover->search))
        return 0;
    search_clear(&prover->search);
    for (u8 square = FIRST_SQUARE; square <= LAST_SQUARE; square++)
        if (prover->search.board[square] == content && prover_mark(prover, square) == mark)
            return square;
    for (u8 square = FIRST_SQUARE; square <= LAST_SQUARE; square++) {
        if (!in_question(prover, square, mark, content))
            continue;
        /* Changing a known layout is far quicker than a search, and often enough. */
        if (content == SLOT_EMPTY && prover->last[0] &&
            search_move_a_gem(&prover->search, prover->last, square))
            prover->known[square] |= MAY_BE_GEM;
        else if (proves(prover, square, content, 0))
            return square;
    }
    return 0;
}

u8 prover_certain_square(Prover *prover, u8 mark, u8 content) {
    Search *search = &prover->search;
    u8 first = first_certain(prover, mark, content), best = first;
    if (!first)
        return 0;
    search->limit = content == SLOT_EMPTY ? STEPS_SHRINKING : STEPS_QUICK;
    Results proof = search->results;
    for (u16 most = SHORT_PROOF;; most = LASERS) {
        /* The square that is known to be certain goes before the others. */
        for (u8 turn = 0; turn <= LAST_SQUARE && proof.used > 1 && !search_stopped(search);
             turn++) {
            u8 square = turn ? turn : first;
            if (turn != first && in_question(prover, square, mark, content) &&
                prove_afresh(prover, square, content, most < proof.used ? most : proof.used) &&
                search->results.used < proof.used) {
                best = square;
                proof = search->results;
            }
        }
        if (proof.used <= most)
            break;
    }
    search->results = proof;
    return best;
}

bool prover_only_marks_fit(Prover *prover) {
    if (!proves(prover, WHOLE_LAYOUT, SLOT_GEM, 0))
        return false;
    prover->search.limit = STEPS_QUICK;
    prune(prover, WHOLE_LAYOUT, SLOT_GEM);
    return true;
}

void prover_more_empties(Prover *prover, u8 *signs) {
    prover->search.limit = STEPS_QUICK;
    for (u8 square = FIRST_SQUARE; square <= LAST_SQUARE; square++)
        if (!signs[square] && in_question(prover, square, 0, SLOT_EMPTY) &&
            proves(prover, square, SLOT_EMPTY, 0))
            signs[square] = ADVICE_EMPTY;
}
