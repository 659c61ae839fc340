#include "hints.h"
#include "lib/runtime.h"
#include "proofs.h"

/* Visits every square, with each far from the last. */
enum { SAMPLE_STRIDE = 27 };

static const struct {
    u8 finding, mark, content;
} ranks[] = {
    {FINDING_WRONG_MARK, CELL_MARK, SLOT_EMPTY},
    {FINDING_WRONG_EMPTY, CELL_EMPTY, SLOT_GEM},
    {FINDING_GEM, 0, SLOT_GEM},
    {FINDING_EMPTY, 0, SLOT_EMPTY},
};

/* Counts how often each laser tells a layout from the one before it. */
typedef struct {
    _Alignas(2) u8 last[LASERS];
    u8 changes[LASERS];
} Survey;

/* Whether any laser does. */
static bool add_layout(Survey *survey, Search *search) {
    bool differs = false;
    search->steps += STEPS_SWEEP;
    for (u16 index = 0; index < LASERS; index++) {
        u8 end = search_exit(search, laser_slots[index]);
        if (end != survey->last[index]) {
            survey->last[index] = end;
            survey->changes[index]++;
            differs = true;
        }
    }
    return differs;
}

/* Samples a layout for each unmarked square, with a gem on it. */
static u8 telling_laser(Prover *prover, Survey *survey) {
    Search *search = &prover->search;
    search->limit = STEPS_SHRINKING;
    for (u16 count = 0; count < SIDE * SIDE && !search_stopped(search); count++) {
        u8 square = gem_square((u16)(count * SAMPLE_STRIDE) % (SIDE * SIDE));
        if (!prover_mark(prover, square) &&
            search_first(search, square, SLOT_GEM, 0) == SEARCH_FOUND)
            add_layout(survey, search);
    }
    u16 best = 0;
    for (u16 index = 1; index < LASERS; index++)
        if (survey->changes[index] > survey->changes[best])
            best = index;
    return laser_slots[best];
}

static s16 agreement(const Prover *prover, const u8 *layout) {
    s16 sum = 0;
    for (u16 gem = 0; gem < prover->search.gems; gem++) {
        u8 mark = prover_mark(prover, layout[gem]);
        sum += (mark == CELL_MARK) - (mark == CELL_EMPTY);
    }
    return sum;
}

/* Out of line, so that its variables take no room on the stack during the deeper calls. */
__attribute__((noinline)) static u8 advise_a_shot(Prover *prover, u8 *signs) {
    Search *search = &prover->search;
    if (search_first(search, 0, 0, 0) != SEARCH_FOUND)
        return FINDING_UNDECIDED;
    Survey survey = {0};
    add_layout(&survey, search);
    memset(survey.changes, 0, LASERS);
    _Alignas(2) u8 twin[MOST_GEMS], layout[MOST_GEMS];
    search_layout(search, twin);
    u8 outcome;
    while ((outcome = search_next(search)) == SEARCH_FOUND) {
        if (add_layout(&survey, search)) {
            signs[telling_laser(prover, &survey)] = ADVICE_FIRE;
            return FINDING_FIRE;
        }
        search_layout(search, layout);
        if (agreement(prover, layout) > agreement(prover, twin))
            memcpy(twin, layout, MOST_GEMS);
    }
    if (outcome == SEARCH_GAVE_UP)
        return FINDING_UNDECIDED;
    for (u16 gem = 0; gem < search->gems; gem++)
        signs[twin[gem]] = ADVICE_GEM;
    return FINDING_TWINS;
}

static void sign_proof(const Results *results, u8 *signs) {
    for (const Result *result = results->list; result < results->list + results->used; result++) {
        signs[result->laser] = ADVICE_PROOF;
        if (result->exit != BEAM_STOPPED)
            signs[result->exit] = ADVICE_PROOF;
    }
}

/* Practice can have any number. */
static bool has_usual_gems(const GemHunt *game) {
    return game->gems >= FEWEST_GEMS && game->gems <= MOST_GEMS;
}

u8 gem_advise(const GemHunt *game, KeepGoing keep_going, u8 *signs) {
    if (!has_usual_gems(game))
        return FINDING_UNDECIDED;
    Prover prover;
    prover_init(&prover, game, keep_going);
    if (game->marks == game->gems && prover_only_marks_fit(&prover)) {
        for (u16 square = FIRST_SQUARE; square <= LAST_SQUARE; square++)
            if (!prover_mark(&prover, square))
                signs[square] = ADVICE_EMPTY;
        sign_proof(&prover.search.results, signs);
        return FINDING_ALL_MARKED;
    }
    for (u16 rank = 0; rank < COUNT_OF(ranks); rank++) {
        u8 square = prover_certain_square(&prover, ranks[rank].mark, ranks[rank].content);
        if (square) {
            signs[square] = ranks[rank].content == SLOT_GEM ? ADVICE_GEM : ADVICE_EMPTY;
            sign_proof(&prover.search.results, signs);
            if (ranks[rank].finding == FINDING_EMPTY)
                prover_more_empties(&prover, signs);
            return ranks[rank].finding;
        }
    }
    return advise_a_shot(&prover, signs);
}

u8 gem_judge(const GemHunt *game, KeepGoing keep_going, u8 *other) {
    if (!has_usual_gems(game))
        return PROOF_UNDECIDED;
    Search search;
    search_init(&search, game, keep_going);
    Survey survey = {0};
    for (u16 index = 0; index < LASERS; index++)
        survey.last[index] = gem_trace(game, CELL_MARK, laser_slots[index], NULL);
    u8 outcome = search_first(&search, 0, 0, 0);
    for (; outcome == SEARCH_FOUND; outcome = search_next(&search)) {
        if (add_layout(&survey, &search)) {
            search_layout(&search, other);
            return PROOF_LUCKY;
        }
    }
    return outcome == SEARCH_EXHAUSTED ? PROOF_PROVED : PROOF_UNDECIDED;
}
