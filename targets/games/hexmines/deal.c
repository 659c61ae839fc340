#include "deal.h"
#include "fair.h"
#include "lib/arithmetic.h"
#include "lib/rng.h"
#include "tricky.h"

typedef struct {
    Hexmines *game;   /* the field being laid */
    Knowledge *known; /* what the fair steps have settled of it */
    Rng rng;
    u16 origins[MOST_ZONES], origin_count; /* a blank hex in each zone, or the place to start */
    u16 first, last;                       /* the slots of the first and the last hex */
    u16 list[MOST_HEXES];                  /* room for hexes to choose from */
} Dealer;

static void scatter(Dealer *dealer) {
    Hexmines *game = dealer->game;
    const HexSize *size = &hex_sizes[game->size];
    hex_cover(game, CELL_MINE | CELL_NUMBER | CELL_START);
    for (u16 left = game->mines; left;) {
        u32 both = divide_both(rng_below(&dealer->rng, size->hexes), size->columns);
        u16 slot = hex_rows[(u16)both] + (both >> 16);
        if (!(game->cell[slot] & CELL_MINE)) {
            hex_toggle_mine(game, slot);
            left--;
        }
    }
}

/* One of the slots listed up to `end`, or 0 if there is none. */
static u16 choose(Dealer *dealer, const u16 *list, const u16 *end) {
    return end > list ? list[rng_below(&dealer->rng, end - list)] : 0;
}

/* One of the hexes that have none of these bits. */
static u16 choose_without(Dealer *dealer, u8 bits) {
    const u8 *cells = dealer->game->cell, *last = cells + dealer->last;
    u16 *end = dealer->list;
    bits |= CELL_WALL;
    for (const u8 *cell = cells + dealer->first; cell <= last; cell++)
        if (!(*cell & bits))
            *end++ = cell - cells;
    return choose(dealer, dealer->list, end);
}

/* Opens a zone, and says whether it stays clear of the one before, whose hexes have CELL_START. */
static bool open_zone(Dealer *dealer, u16 zone) {
    u8 *cells = dealer->game->cell;
    if (cells[dealer->origins[zone]] & CELL_OPEN)
        return false;
    const u16 *end = hex_flood(dealer->game, dealer->origins[zone], dealer->list);
    for (const u16 *each = dealer->list; each < end && dealer->origin_count > 1; each++) {
        u8 *cell = &cells[*each];
#define GATHER(offset, bit, opposite) | cell[offset]
        if (!zone)
            *cell |= CELL_START;
        else if ((0 EACH_NEIGHBOUR(GATHER)) & CELL_START)
            return false;
    }
    return true;
}

/* Whether the zones lie apart and leave a safe hex dark. `fresh` chooses them first. */
static bool zones_are_proper(Dealer *dealer, bool fresh) {
    Hexmines *game = dealer->game;
    bool proper = true;
    for (u16 zone = 0; zone < dealer->origin_count && proper; zone++) {
        if (fresh)
            dealer->origins[zone] = choose_without(dealer, CELL_NUMBER | CELL_MINE | CELL_OPEN);
        proper = dealer->origins[zone] && open_zone(dealer, zone);
    }
    proper = proper && game->opened + game->mines < hex_sizes[game->size].hexes;
    hex_cover(game, CELL_START);
    return proper;
}

static void solve_from_the_start(Dealer *dealer) {
    know_nothing(dealer->known, dealer->game);
    for (u16 zone = 0; zone < dealer->origin_count; zone++)
        know_number(dealer->known, dealer->origins[zone]);
}

/* Sorts the unknown hexes into three lists, of which two borrow the steps' work lists: those are
   empty while they are stuck. */
typedef struct {
    const u16 *frontier_mines, *unseen_safe, *safe; /* the ends */
} Candidates;

static __attribute__((noinline)) Candidates list_candidates(Dealer *dealer) {
    Knowledge *known = dealer->known;
    const u8 *at = known->slots + dealer->first, *before = known->slots + 1;
    const u8 *cells = dealer->game->cell;
    u16 *mines = dealer->list, *unseen = known->alone, *safe = known->pairs;
    for (u16 left = known->unknown; left; left--) {
        u8 state;
        while (!((state = *at++) & KNOWN_NOTHING))
            ;
        s16 slot = at - before;
        if (!(cells[slot] & CELL_MINE)) {
            *safe++ = slot;
            if (state == KNOWN_NOTHING)
                *unseen++ = slot;
        } else if (state != KNOWN_NOTHING) {
            *mines++ = slot;
        }
    }
    return (Candidates){mines, unseen, safe};
}

/* One of the known mines that wall the unknown hexes in. */
static u16 choose_from_wall(Dealer *dealer) {
    u16 *end = dealer->list;
    for (u16 slot = dealer->first; slot <= dealer->last; slot++) {
        const u8 *cell = &dealer->known->slots[slot];
        if (*cell == KNOWN_MINE && (0 EACH_NEIGHBOUR(GATHER)) & KNOWN_NOTHING)
            *end++ = slot;
    }
    return choose(dealer, dealer->list, end);
}

/* Any safe hex that leaves the origins at zero. */
static u16 choose_anywhere(Dealer *dealer) {
    for (u16 zone = 0; zone < dealer->origin_count; zone++) {
        u8 *cell = &dealer->game->cell[dealer->origins[zone]];
#define RESERVE(offset, bit, opposite) cell[offset] |= CELL_START;
        EACH_NEIGHBOUR(RESERVE)
        *cell |= CELL_START;
    }
    u16 slot = choose_without(dealer, CELL_MINE | CELL_START);
    hex_cover(dealer->game, CELL_START);
    return slot;
}

static void renumber(Knowledge *known, u16 slot, s8 change) {
    for (int side = 0; side < NEIGHBOURS; side++) {
        u16 near = slot + hex_neighbours[side];
        if (known->slots[near] & KNOWN_NUMBER) {
            known->slots[NEED + near] += change;
            know_to_retry(known, near);
        }
    }
}

/* The oracle's dealer explains why a move between two unknown hexes spoils no earlier step. */
static bool make_fair(Dealer *dealer) {
    Knowledge *known = dealer->known;
    u16 shuffles = 0;
    solve_from_the_start(dealer);
    for (u16 repairs = 0; repairs < MOST_REPAIRS; repairs++) {
        fair_solve(known);
        if (!known->unknown)
            return true;

        Candidates ends = list_candidates(dealer);
        u16 source = choose(dealer, dealer->list, ends.frontier_mines);
        u16 target = source ? choose(dealer, known->alone, ends.unseen_safe) : 0;
        if (!source) {
            source = choose_from_wall(dealer);
        } else if (!target && shuffles < MOST_SHUFFLES) {
            shuffles++;
            target = choose(dealer, known->pairs, ends.safe);
        }
        if (!target)
            target = choose_anywhere(dealer);

        hex_toggle_mine(dealer->game, source);
        hex_toggle_mine(dealer->game, target);
        if (known->slots[source] & known->slots[target] & KNOWN_NOTHING) {
            renumber(known, source, -1);
            renumber(known, target, 1);
        } else {
            solve_from_the_start(dealer);
            shuffles = 0;
        }
    }
    return false;
}

/* Not inlined, so that its list and hex_restart's are never on the Palm's small stack together. */
static __attribute__((noinline)) void lay_mines(Hexmines *game, const HexSettings *settings,
                                                u32 seed, Knowledge *scratch) {
    const HexSize *size = &hex_sizes[settings->size];
    Dealer dealer;
    dealer.game = game;
    dealer.known = scratch;
    dealer.origin_count = settings->zones ? settings->zones : settings->fair;
    dealer.first = hex_rows[0];
    dealer.last = hex_rows[size->rows - 1] + size->columns - 1;
    rng_seed(&dealer.rng, seed);
    do
        scatter(&dealer);
    while (!zones_are_proper(&dealer, true) ||
           (settings->fair && !(make_fair(&dealer) && zones_are_proper(&dealer, false))));
    for (u16 zone = 0; zone < settings->zones; zone++)
        game->zones[zone] = dealer.origins[zone];
    if (dealer.origin_count > settings->zones) {
        game->start = dealer.origins[0];
        game->cell[game->start] |= CELL_START;
    }
}

void hex_deal(Hexmines *game, const HexSettings *settings, u32 seed, Knowledge *scratch) {
    hex_clear(game, settings->size);
    bool tricky = settings->fair == FAIR_TRICKY;
    game->mines = hex_sizes[settings->size].mines[tricky ? DENSITY_HIGH : settings->density];
    game->lives_at_start = settings->lives + 1;
    if (tricky)
        hex_lay_tricky(game, seed, scratch);
    else
        lay_mines(game, settings, seed, scratch);
    hex_restart(game);
}
