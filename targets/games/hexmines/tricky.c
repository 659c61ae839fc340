#include "tricky.h"
#include "lib/arithmetic.h"
#include "lib/rng.h"

/* Odd, so the attempts would run through every seed. Many succeed, and therefore dealing ends. */
#define SEED_STEP 0x2545F491u

enum { LEAST_DEPTH = 3 }; /* on Small, and one more for each larger size */

/* What giving a hex would lead to. The last two gain one for each neighbour that is not dark. */
enum { MERIT_EASY = 1, MERIT_FAR, MERIT_NEAR, MERIT_PAIR = MERIT_NEAR + NEIGHBOURS };

/* A rank is a merit and a slot in one number, so the last of equals is the best. */
enum { RANKS_A_MERIT = 512 };
_Static_assert(SLOTS <= RANKS_A_MERIT, "a rank has room for any slot");

/* Borrowed for the hexes that the steps of a standstill settle, until all those are found. */
enum { CELL_PROVED = CELL_FLAG };

typedef struct {
    Hexmines *game;
    Knowledge *known; /* its `pairs` are the numbers that have changed since the last standstill */
    Rng rng;
    u16 depth;
} Dealer;

static u16 random_hex(Dealer *dealer) {
    const HexSize *size = &hex_sizes[dealer->game->size];
    u32 both = divide_both(rng_below(&dealer->rng, size->hexes), size->columns);
    return hex_rows[(u16)both] + (both >> 16);
}

static u16 next_slot(u16 slot) {
    return slot == SLOTS - 1 ? 0 : slot + 1;
}

/* Lists a hex and then its neighbours, and says how many those are in all. */
static int list_near(u8 *cell, u8 **list) {
    int count = 0;
    list[count++] = cell;
    for (const s8 *offset = hex_neighbours; offset < hex_neighbours + NEIGHBOURS; offset++)
        if (!(cell[*offset] & CELL_WALL))
            list[count++] = cell + *offset;
    return count;
}

/* Each mine goes on or beside a blank hex, as floods give too much away. Those may run out. */
static bool scatter(Dealer *dealer) {
    Hexmines *game = dealer->game;
    hex_cover(game, CELL_MINE | CELL_NUMBER | CELL_START);
    for (u16 left = game->mines; left; left--) {
        u16 first = random_hex(dealer), slot = first;
        while (game->cell[slot])
            if ((slot = next_slot(slot)) == first)
                return false;
        u8 *near[1 + NEIGHBOURS];
        int count = list_near(&game->cell[slot], near);
        u8 *mine = near[rng_below(&dealer->rng, count)];
        *mine |= CELL_MINE;
        for (int at = list_near(mine, near); --at;)
            ++*near[at];
    }
    return true;
}

static void settle(Knowledge *known, u16 slot) {
    if (known->cell[slot] & CELL_MINE)
        know_mine(known, slot);
    else
        know_number(known, slot);
}

static void settle_all_with(Dealer *dealer, u8 bit) {
    u8 *cell = dealer->game->cell;
    for (u16 slot = 0; slot < SLOTS; slot++, cell++) {
        if (*cell & bit) {
            *cell &= ~CELL_PROVED;
            settle(dealer->known, slot);
        }
    }
}

/* This and `best_to_give` take less room when they are not inlined. */
static __attribute__((noinline)) void begin_play(Dealer *dealer) {
    know_nothing(dealer->known, dealer->game);
    settle_all_with(dealer, CELL_START);
    dealer->depth = 0;
}

static void take_one_number_steps(Knowledge *known) {
    while (known->alone_end > known->alone) {
        u16 slot = *--known->alone_end;
        u8 *at = &known->slots[slot], dark = at[DARK];
        *at &= ~QUEUED_ALONE;
        if (at[NEED] && at[NEED] != bit_counts[dark])
            know_to_pair(known, slot);
        else
            FOR_EACH_SIDE (near, slot, dark)
                settle(known, near);
    }
}

/* Whether two numbers settle the hexes that they do not share, of which each has so many. Ours
   needs `lead` more mines. */
static bool make_a_step(s8 lead, s8 ours, s8 theirs) {
    return (ours || theirs) && (lead == ours || lead + theirs == 0);
}

static void mark_proved(Hexmines *game, u16 slot, u8 sides) {
    FOR_EACH_SIDE (near, slot, sides)
        game->cell[near] |= CELL_PROVED;
}

static bool mark_two_number_steps(Dealer *dealer) {
    const Knowledge *known = dealer->known;
    bool found = false;
    for (const u16 *each = known->pairs; each < known->pairs_end; each++) {
        const u8 *at = &known->slots[*each];
        for (const HexPair *pair = hex_pairs; pair < hex_pairs + PAIRS && at[DARK]; pair++) {
            if (!(at[DARK] & pair->ours) || !(at[pair->offset] & KNOWN_NUMBER))
                continue;
            const u8 *other = at + pair->offset;
            u8 ours = at[DARK] & ~pair->ours, theirs = other[DARK] & ~pair->theirs;
            if (make_a_step(at[NEED] - other[NEED], bit_counts[ours], bit_counts[theirs])) {
                mark_proved(dealer->game, *each, ours);
                mark_proved(dealer->game, *each + pair->offset, theirs);
                found = true;
            }
        }
    }
    return found;
}

/* Takes steps until none is left, and says whether the field is settled. */
static bool go_on(Dealer *dealer) {
    Knowledge *known = dealer->known;
    for (;;) {
        while (known->pairs_end > known->pairs)
            known->slots[*--known->pairs_end] &= ~QUEUED_FOR_PAIRS;
        take_one_number_steps(known);
        if (!known->mines_left || known->mines_left == known->unknown)
            return true;
        if (!mark_two_number_steps(dealer))
            return false;
        dealer->depth++;
        settle_all_with(dealer, CELL_PROVED);
    }
}

/* The merit of giving an unknown safe hex. `pair`, if any, leads to it from a number that has
 * changed. */
static u16 merit(const Knowledge *known, u16 slot, const HexPair *pair) {
    const u8 *at = &known->slots[slot], *partner = pair ? at - pair->offset : at;
    u8 dark = 0, need = known->cell[slot] & CELL_NUMBER;
    bool touches_partner = false;
    for (u16 side = 0; side < NEIGHBOURS; side++) {
        const u8 *near = at + hex_neighbours[side];
        if (*near & KNOWN_NOTHING) {
            dark |= 1 << side;
        } else if (*near & KNOWN_MINE) {
            need--;
        } else if (*near & KNOWN_NUMBER) {
            if ((u8)(near[NEED] + 1) == bit_counts[near[DARK]])
                return MERIT_EASY;
            if (near == partner)
                touches_partner = true;
        }
    }
    if (!need || need == bit_counts[dark])
        return MERIT_EASY;
    if (!pair)
        return MERIT_FAR;
    u8 partners_own = bit_counts[partner[DARK] & ~pair->ours] - touches_partner;
    bool step = make_a_step(partner[NEED] - need, partners_own, bit_counts[dark & ~pair->theirs]);
    return (step ? MERIT_PAIR : MERIT_NEAR) + NEIGHBOURS - bit_counts[dark];
}

/* The higher of `best` and this hex's rank. A blank hex is never given, as it would flood. */
static u16 consider(const Knowledge *known, u16 slot, const HexPair *pair, u16 best) {
    u8 cell = known->cell[slot];
    if (!(known->slots[slot] & KNOWN_NOTHING) || cell & CELL_MINE || !(cell & CELL_NUMBER))
        return best;
    u16 rank = merit(known, slot, pair) * RANKS_A_MERIT + slot;
    return rank > best ? rank : best;
}

/* 0 if there is none. Of the far hexes, it is the first from a random one on. */
static __attribute__((noinline)) u16 best_to_give(Dealer *dealer) {
    const Knowledge *known = dealer->known;
    u16 slot = random_hex(dealer), best = 0;
    for (const u16 *each = known->pairs; each < known->pairs_end; each++) {
        u8 dark = known->slots[DARK + *each];
        for (const HexPair *pair = hex_pairs; dark && pair < hex_pairs + PAIRS; pair++)
            if (dark & pair->ours)
                best = consider(known, *each + pair->offset, pair, best);
    }
    for (u16 left = SLOTS; left && best < MERIT_FAR * RANKS_A_MERIT; left--, slot = next_slot(slot))
        best = consider(known, slot, 0, best);
    return best % RANKS_A_MERIT;
}

static bool attempt(Dealer *dealer) {
    Hexmines *game = dealer->game;
    if (!scatter(dealer))
        return false;
    begin_play(dealer);
    for (u16 left = hex_sizes[game->size].hexes / 4; !go_on(dealer); left--) {
        u16 slot = best_to_give(dealer);
        if (!slot || !left)
            return false;
        game->cell[slot] |= CELL_START;
        settle(dealer->known, slot);
    }

    /* A hex given late can shorten the play before it. */
    begin_play(dealer);
    go_on(dealer);
    return dealer->depth >= LEAST_DEPTH + game->size;
}

void hex_lay_tricky(Hexmines *game, u32 seed, Knowledge *scratch) {
    Dealer dealer;
    dealer.game = game;
    dealer.known = scratch;
    do {
        rng_seed(&dealer.rng, seed);
        seed += SEED_STEP;
    } while (!attempt(&dealer));
}
