#include "hexes.h"
#include "shell/app.h"
#include "shell/slots.h"

void blit_hex_even(void), blit_hex_odd(void), blit_hex_mono(void);

HexPlace hex_places[SLOTS];
static const u8 *shapes[TILE_START], *aligned_shapes[TILE_START];
static u32 aligned_rows[TILE_START][4 * HEX_HEIGHT];

/* From a long for each 8 pixels, as movep wants them, to a long for each two planes. */
static void align(u8 *to, const u8 *from) {
    for (int row = 0; row < HEX_HEIGHT; row++) {
        bool masked = row < HEX_POINT_ROWS || row >= HEX_HEIGHT - HEX_POINT_ROWS;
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

void hexes_prepare(void) {
    for (u16 tile = 0; tile < TILE_START && !shapes[tile]; tile++) {
        shapes[tile] = screen.bytes + screen.art.tiles[boards->first_tile + tile].start;
        aligned_shapes[tile] = (u8 *)aligned_rows[tile];
        align((u8 *)aligned_rows[tile], shapes[tile]);
    }
    for (u16 slot = 0; slot < SLOTS; slot++) {
        if (app.saved.game.cell[slot] & CELL_WALL)
            continue;
        Rect rect = slot_rect(slot);
        HexPlace *place = &hex_places[slot];
        place->x = rect.x;
        place->y = rect.y;
        place->to = screen_byte(rect.x, rect.y);
        place->shapes = screen.mono || rect.x & 8 ? shapes : aligned_shapes;
        place->blit = screen.mono ? blit_hex_mono : rect.x & 8 ? blit_hex_odd : blit_hex_even;
    }
}
