/* Hexmines' field as it is drawn. */
#include "hexes.h"
#include "shell/game.h"
#include "shell/slots.h"

#define game (app.saved.game)

u8 game_board(void) {
    return game.size;
}

u8 game_revealed(void) {
    return game.status != STATUS_PLAYING;
}

void game_draw_slots(const u16 *slots, const u16 *end) {
    const u8 *looks = &hex_looks[game_revealed() ? sizeof hex_looks / 2 : 0];
    while (slots < end) {
        s16 slot = *slots++;
        u8 cell = game.cell[slot], tile = looks[cell & ~CELL_START];
        paint_hex(tile, slot);
        if (app.saved.overlay[slot])
            paint_tile(app.saved.overlay[slot], slot);
        else if (cell & CELL_START && tile == TILE_DARK)
            paint_tile(TILE_START, slot);
    }
}
