#include "verdict.h"
#include "hints.h"
#include "lib/runtime.h"

/* In each of four slots. The mines give the numbers, whose bits are thus free for an aid. */
#define AID_BITS (CELL_NUMBER * 0x01010101u)
#define POSITION_BITS ((CELL_WALL | CELL_MINE | CELL_OPEN | CELL_FLAG) * 0x01010101u)
enum { PROVEN_MINE = CELL_START, TO_PROVEN_MINE = 4 };
_Static_assert(KNOWN_MINE << TO_PROVEN_MINE == PROVEN_MINE, "the bit is moved by a shift");

static bool is_for(const Prepared *prepared, const Hexmines *game) {
    const Four *then = (const Four *)prepared->slots, *now = (const Four *)game->cell;
    while (now < (const Four *)(game->cell + SLOTS))
        if ((*now++ ^ *then++) & POSITION_BITS)
            return false;
    return prepared->start == game->start;
}

bool hex_prepare_verdict(const Hexmines *game, Prepared *prepared, void *scratch,
                         Interrupt *interrupt) {
    if (is_for(prepared, game))
        return false;
    memset(prepared, 0, sizeof *prepared);
    prepared->start = game->start;
    prepared->note =
        hex_think(game, true, ANY_HEX, prepared->slots, prepared->figures, scratch, interrupt);
    const Solver *solver = &((Thinker *)scratch)->layouts.solver;
    if (solver->interrupted || interrupt())
        return true;
    const Four *now = (const Four *)game->cell, *known = (const Four *)solver->known.slots;
    Four *four = (Four *)prepared->slots;
    while (now < (const Four *)(game->cell + SLOTS))
        *four++ |= (*now++ & POSITION_BITS) | (*known++ & KNOWN_MINE * 0x01010101u)
                                                  << TO_PROVEN_MINE;
    return true;
}

/* The hint's note, reworded for a player who has opened a mine instead. */
static u8 reworded(u8 note, bool provable) {
    if (note == NOTE_HINT_NONE)
        return provable ? NOTE_PROVABLY_A_MINE : NOTE_NOTHING_TO_OFFER;
    if (note == NOTE_HINT_GUESS)
        return provable ? NOTE_PROVABLY_A_MINE : NOTE_HAD_TO_GUESS;
    if (note == NOTE_HINT_SATISFIED || note == NOTE_HINT_RESTS_ON_MINES)
        return provable ? NOTE_MINE_AND_SAFE : NOTE_SAFE_BY_ONE;
    if (note == NOTE_HINT_PAIR || note == NOTE_HINT_PAIR_EQUAL)
        return provable ? NOTE_MINE_AND_SAFE : NOTE_SAFE_BY_TWO;
    if (note == NOTE_HINT_DEEP_SAFE)
        return provable ? NOTE_MINE_AND_SAFE : NOTE_ANOTHER_WAS_SAFE;
    if (note == NOTE_HINT_NO_MINES_LEFT || note == NOTE_HINT_COUNT_SAFE)
        return NOTE_SAFE_BY_COUNT;
    return note;
}

u8 hex_verdict(const Hexmines *game, u16 mine, const Prepared *prepared, u8 overlay[SLOTS],
               u8 figures[MOST_FIGURES], void *scratch) {
    u8 note = prepared->note;
    bool provable = prepared->slots[mine] & PROVEN_MINE;
    if (note != NOTE_HINT_NONE && is_for(prepared, game)) {
        const Four *from = (const Four *)prepared->slots;
        for (Four *four = (Four *)overlay; four < (Four *)(overlay + SLOTS); four++)
            *four = *from++ & AID_BITS;
        memcpy(figures, prepared->figures, MOST_FIGURES);
    } else {
        note = hex_think(game, true, mine, overlay, figures, scratch, NULL);
        provable = ((Thinker *)scratch)->layouts.solver.known.slots[mine] & KNOWN_MINE;
    }
    overlay[mine] = 0; /* the explosion stays in sight */
    return reworded(note, provable);
}
