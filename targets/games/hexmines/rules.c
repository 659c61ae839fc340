#include "rules.h"
#include "lib/arithmetic.h"
#include "lib/runtime.h"

void hex_clear(Hexmines *game, u8 size) {
    memset(game, 0, sizeof *game);
    memset(game->cell, CELL_WALL, SLOTS);
    for (u16 row = 0; row < hex_sizes[size].rows; row++)
        memset(&game->cell[hex_rows[row]], 0, hex_sizes[size].columns);
    game->size = size;
}

void hex_cover(Hexmines *game, u8 bits) {
    u32 kept = ~((bits | CELL_OPEN | CELL_FLAG) * 0x01010101u);
    for (Four *four = (Four *)game->cell; four < (Four *)(game->cell + SLOTS); four++)
        *four &= kept;
    game->opened = game->flags = game->exploded = 0;
}

u16 *hex_flood(Hexmines *game, u16 slot, u16 *opened) {
    u16 *end = opened;
    game->cell[slot] |= CELL_OPEN;
    *end++ = slot;
    for (const u16 *next = opened; next < end; next++) {
        slot = *next;
        u8 *cell = &game->cell[slot];
        if (*cell & CELL_FLAG) {
            *cell ^= CELL_FLAG;
            game->flags--;
        }
        if (*cell & CELL_NUMBER)
            continue;
#define SPREAD(offset, bit, opposite)                                                              \
    if (!(cell[offset] & (CELL_OPEN | CELL_WALL))) {                                               \
        cell[offset] |= CELL_OPEN;                                                                 \
        *end++ = slot + (offset);                                                                  \
    }
        EACH_NEIGHBOUR(SPREAD)
    }
    game->opened += end - opened;
    return end;
}

/* A field has zones, or a hex to begin with, or else perhaps hexes that are given. */
void hex_restart(Hexmines *game) {
    u16 opened[MOST_HEXES];
    hex_cover(game, 0);
    for (int zone = 0; zone < MOST_ZONES && game->zones[zone]; zone++)
        if (!(game->cell[game->zones[zone]] & CELL_OPEN)) /* a file may put both in one flood */
            hex_flood(game, game->zones[zone], opened);
    for (u16 slot = 0; slot < SLOTS && !game->start && !game->zones[0]; slot++)
        if ((game->cell[slot] & (CELL_START | CELL_OPEN)) == CELL_START)
            hex_flood(game, slot, opened);
    game->score = 0;
    game->lives = game->lives_at_start;
    game->status = STATUS_PLAYING;
}

static u16 dark_count(const Hexmines *game) {
    return hex_sizes[game->size].hexes - game->opened - game->exploded - game->flags;
}

void hex_judge(Hexmines *game) {
    if (!game->lives)
        game->status = STATUS_LOST;
    else if (!dark_count(game))
        game->status = STATUS_WON;
}

void hex_open(Hexmines *game, u16 slot) {
    if (game->status != STATUS_PLAYING || !hex_is_dark(game->cell[slot]))
        return;
    if (game->cell[slot] & CELL_MINE) {
        game->cell[slot] |= CELL_OPEN;
        game->exploded++;
        game->lives--;
        game->score /= POINT_BASE;
    } else {
        u16 opened[MOST_HEXES];
        u32 score = game->score;
        for (const u16 *each = hex_flood(game, slot, opened); each > opened;)
            score += hex_points[game->cell[*--each] & CELL_NUMBER];
        game->score = score;
    }
    hex_judge(game);
}

void hex_flag(Hexmines *game, u16 slot) {
    u8 *cell = &game->cell[slot];
    if (game->status != STATUS_PLAYING)
        return;
    if (*cell & CELL_FLAG)
        game->flags--;
    else if (hex_is_dark(*cell) && game->flags < game->mines)
        game->flags++;
    else
        return;
    *cell ^= CELL_FLAG;
    hex_judge(game);
}

void hex_take_back(Hexmines *game, u16 mine, u32 score) {
    game->cell[mine] &= ~CELL_OPEN;
    game->exploded--;
    game->lives = 1;
    game->score = score;
    game->status = STATUS_PLAYING;
}

bool hex_top_is_darker(const Hexmines *game) {
    const u8 *middle = &game->cell[hex_rows[hex_sizes[game->size].rows / 2]];
    s16 lead = -dark_count(game);
    for (const u8 *cell = game->cell; cell < middle; cell++)
        if (hex_is_dark(*cell))
            lead += 2;
    return lead > 0;
}

void hex_escape(Hexmines *game) {
    if (game->status == STATUS_PLAYING) {
        game->status = STATUS_ESCAPED;
        game->score = 0;
    }
}

u16 hex_chord_targets(const Hexmines *game, u16 slot, u16 targets[NEIGHBOURS]) {
    u16 count = 0, accounted = 0;
    for (int side = 0; side < NEIGHBOURS; side++) {
        u16 near = slot + hex_neighbours[side];
        if (hex_is_dark(game->cell[near]))
            targets[count++] = near;
        else if (game->cell[near] & (CELL_FLAG | CELL_MINE))
            accounted++;
    }
    u8 state = game->cell[slot] & (CELL_OPEN | CELL_MINE | CELL_NUMBER);
    return state == (CELL_OPEN | accounted) ? count : 0;
}

static u16 percent(s16 part, u16 whole) {
    if (part <= 0 || !whole)
        return 0;
    return part < whole ? divide(multiply(100, part), whole) : 100;
}

void hex_percentages(const Hexmines *game, u16 *t, u16 *b, u16 *f) {
    *t = percent(game->opened + game->exploded, hex_sizes[game->size].hexes);
    *b = percent(game->flags, game->mines);
    *f = percent(game->mines - game->exploded - game->flags, dark_count(game));
}
