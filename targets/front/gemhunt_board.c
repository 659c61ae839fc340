#include "gemhunt_board.h"
#include "arithmetic.h"
#include "draw.h"
#include "game.h"
#include "gemhunt.h"
#include "paint.h"

#define game (app.saved.game)

static void glow_towards(u8 slot, u8 other) {
    for (int heading = 0; heading < 4; heading++)
        if (slot + beam_steps[heading] == other && !(game.cell[slot] & CELL_LASER))
            app.saved.overlay[slot] |= GLOW_UP << heading;
}

void show_beam(u8 bit, u8 laser) {
    u8 path[LONGEST_PATH + 1];
    u8 exit = gem_trace(&game, bit, laser, path);
    app.saved.overlay[laser] |= GLOW_POINTED;
    for (const u8 *step = path; step[1]; step++) {
        glow_towards(step[0], step[1]);
        glow_towards(step[1], step[0]);
        if (bit == CELL_GEM) {
            paint_play_screen();
            platform_pause();
        }
    }
    if (exit != BEAM_STOPPED)
        app.saved.overlay[exit] |= GLOW_POINTED;
}

u8 game_board(void) {
    return 0;
}

u8 game_revealed(void) {
    return game.status != STATUS_PLAYING;
}

static void draw_laser(u16 slot, s16 x, s16 y) {
    u8 result = game.cell[slot] & CELL_RESULT;
    if (!result) {
        /* The gun on the top edge is the one that heads down. */
        gfx_tile(TILE_GUN_TOP + (laser_headings[slot] ^ 2), x, y);
    } else if (result >= CELL_STOP) {
        gfx_tile(TILE_STOP + result - CELL_STOP, x, y);
    } else {
        char label[4] __attribute__((aligned(2)));
        label[0] = '0' + divide(result, 10);
        label[1] = '0' + modulo(result, 10);
        label[2] = 0;
        gfx_tile(TILE_PLATE, x, y);
        Rect plate = {x, y, boards->step_x, boards->step_y};
        draw_centred(label + (result < 10), &plate, STYLE_PLATE);
    }
}

/* The tiles of this game are the first of all. */
void game_draw_slot(u16 slot, u16 first_tile, s16 x, s16 y) {
    u8 cell = game.cell[slot], revealed = game_revealed();
    if (cell & CELL_LASER)
        draw_laser(slot, x, y);
    else
        gfx_tile(revealed ? TILE_GLASS : TILE_SQUARE, x, y);
    u16 tile = first_tile + TILE_BEAM_UP;
    for (u8 glow = app.saved.overlay[slot]; glow; glow >>= 1, tile++)
        if (glow & 1)
            gfx_tile(tile, x, y);
    if (cell & CELL_LASER)
        return;
    if (revealed && cell & CELL_GEM)
        gfx_tile(cell & CELL_MARK ? TILE_FOUND : TILE_GEM, x, y);
    else if (cell & CELL_MARK)
        gfx_tile(revealed ? TILE_WRONG : TILE_MARK, x, y);
    else if (cell & CELL_EMPTY && !revealed)
        gfx_tile(TILE_EMPTY, x, y);
}
