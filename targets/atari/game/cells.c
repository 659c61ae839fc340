#include "cells.h"
#include "shell/app.h"
#include "shell/slots.h"

void blit_cell_even(void), blit_cell_odd(void), blit_cell_mono(void);

enum { BOARD_TILES = FIRST_COMPOSED_TILE + COMPOSED_TILES };

CellPlace cell_places[SLOTS];
static const u8 *shapes[BOARD_TILES], *aligned_shapes[BOARD_TILES];
static u32 aligned_rows[OPAQUE_TILES + COMPOSED_TILES][4 * CELL_HEIGHT];

/* From a long for each 8 pixels, as movep wants them, to a long for each two planes. */
static void align(u8 *to, const u8 *from) {
    for (int row = 0; row < CELL_HEIGHT; row++) {
        bool masked = row < CELL_POINT_ROWS || row >= CELL_HEIGHT - CELL_POINT_ROWS;
        int size = masked ? 8 : 4; /* of a half */
        for (int at = 0; at < size; at++) {
            u8 *word = to + (at & 2 ? size : 0) + (at & 4) + 2 * (at & 1);
            word[0] = from[at];
            word[1] = from[size + at];
        }
        from += 2 * size;
        to += 2 * size;
    }
}

static void prepare_shapes(void) {
    for (u16 each = 0; each < COUNT_OF(aligned_rows); each++) {
        u16 tile = each < OPAQUE_TILES ? each : each - OPAQUE_TILES + FIRST_COMPOSED_TILE;
        shapes[tile] = screen.bytes + screen.art.tiles[boards->first_tile + tile].start;
        aligned_shapes[tile] = (u8 *)aligned_rows[each];
        align((u8 *)aligned_rows[each], shapes[tile]);
    }
}

void cells_prepare(void) {
    if (!CELLS_ARE_STRIPS)
        return;
    if (!*shapes)
        prepare_shapes();
    for (u16 slot = 0; slot < SLOTS; slot++) {
        if (app.game.cell[slot] & CELL_WALL)
            continue;
        Rect rect = slot_rect(slot);
        CellPlace *place = &cell_places[slot];
        place->x = rect.x;
        place->y = rect.y;
        place->to = screen_byte(rect.x, rect.y);
        place->shapes = screen.mono || rect.x & 8 ? shapes : aligned_shapes;
        place->blit = screen.mono ? blit_cell_mono : rect.x & 8 ? blit_cell_odd : blit_cell_even;
    }
}
