/* Hexmines' field as it is drawn. */
#include "cells.h"
#include "shell/game.h"
#include "shell/slots.h"

u8 game_board(void) {
    return app.game.size;
}

bool game_revealed(void) {
    return app.game.status != STATUS_PLAYING;
}

void game_draw_slots(const u16 *slots, const u16 *end) {
    bool revealed = game_revealed();
    const u8 *tiles = &hex_tiles[revealed ? sizeof hex_tiles / 2 : 0];
    while (slots < end) {
        s16 slot = *slots++;
        u8 cell = app.game.cell[slot], tile = tiles[cell & ~CELL_START];
        if (revealed && !(cell & (CELL_MINE | CELL_OPEN | CELL_FLAG)))
            tile += FIRST_COMPOSED_TILE; /* its number under TILE_WAS_DARK */
        paint_cell(tile, slot);
        if (app.overlay[slot])
            paint_tile(aid_tiles[app.overlay[slot]], slot);
        else if (cell & CELL_START && tile == TILE_DARK)
            paint_tile(TILE_START, slot);
    }
}
