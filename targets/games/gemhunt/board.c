#include "board.h"
#include "lib/arithmetic.h"
#include "rules.h"
#include "shell/aids.h"
#include "shell/draw.h"
#include "shell/game.h"
#include "shell/paint.h"
#include "shell/slots.h"

static void glow_towards(u8 slot, u8 other) {
    for (int heading = 0; heading < 4; heading++)
        if (slot + beam_steps[heading] == other && !(app.game.cell[slot] & CELL_LASER))
            aids_overlay()[slot] |= GLOW_UP << heading;
}

void show_beam(u8 bit, u8 laser) {
    u8 path[LONGEST_PATH + 1];
    u8 exit = gem_trace(&app.game, bit, laser, path);
    /* On a path through the marks the ends already show a tick or a cross. */
    u8 ends = bit == CELL_GEM ? GLOW_POINTED : 0;
    aids_overlay()[laser] |= ends;
    for (const u8 *step = path; step[1]; step++) {
        glow_towards(step[0], step[1]);
        glow_towards(step[1], step[0]);
        if (bit == CELL_GEM) {
            paint_play_screen();
            platform_pause();
        }
    }
    if (exit != BEAM_STOPPED)
        aids_overlay()[exit] |= ends;
}

bool game_revealed(void) {
    return app.game.status != STATUS_PLAYING;
}

static void draw_laser(u16 slot) {
    u8 result = app.game.cell[slot] & CELL_RESULT;
    if (!result) {
        static const u8 by_heading[] = {TILE_GUN_BOTTOM, TILE_GUN_LEFT, TILE_GUN_TOP,
                                        TILE_GUN_RIGHT};
        paint_tile(by_heading[laser_headings[slot]], slot);
    } else if (result >= CELL_STOP) {
        paint_tile(result == CELL_STOP ? TILE_STOP : TILE_REFLECTION, slot);
    } else {
        char label[4] __attribute__((aligned(2)));
        label[0] = '0' + divide(result, 10);
        label[1] = '0' + modulo(result, 10);
        label[2] = 0;
        paint_tile(TILE_PLATE, slot);
        Rect plate = slot_rect(slot);
        draw_centred(label + (result < 10), &plate, STYLE_PLATE);
    }
}

/* 0 if the square has nothing on it. */
static u8 sign_on(u8 square) {
    if (!game_revealed())
        return square & CELL_MARK ? TILE_MARK : square & CELL_EMPTY ? TILE_EMPTY : 0;
    if (square & CELL_GEM)
        return square & CELL_MARK ? TILE_FOUND : TILE_GEM;
    return square & CELL_MARK ? TILE_WRONG : 0;
}

void game_draw_slots(const u16 *slots, const u16 *end) {
    while (slots < end) {
        u16 slot = *slots++;
        u8 cell = app.game.cell[slot], sign = cell & CELL_LASER ? 0 : sign_on(cell);
        if (cell & CELL_LASER)
            draw_laser(slot);
        else
            paint_tile(game_revealed() ? TILE_GLASS : TILE_SQUARE, slot);
        for (u8 glow = app.overlay[slot], bit = 0; glow; glow >>= 1, bit++)
            if (glow & 1)
                paint_tile(glow_tiles[bit], slot);
        if (sign)
            paint_tile(sign, slot);
    }
}
