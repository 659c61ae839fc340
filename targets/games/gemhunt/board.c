#include "board.h"
#include "cells.h"
#include "flow.h"
#include "shell/aids.h"
#include "shell/game.h"
#include "shell/paint.h"
#include "shell/platform.h"
#include "shell/slots.h"

enum { LESSON_PAUSES = 3 }; /* for each square, so that a newcomer can follow the beam */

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
    if (ends && !path[1]) { /* turned back at the edge, it would not show at all */
        path[1] = laser + beam_steps[laser_headings[laser]];
        path[2] = 0;
    }
    for (const u8 *step = path; step[1]; step++) {
        glow_towards(step[0], step[1]);
        glow_towards(step[1], step[0]);
        if (bit == CELL_GEM) {
            paint_play_screen();
            for (int pauses = app.extras.lesson ? LESSON_PAUSES : 1; pauses; pauses--)
                platform_pause();
        }
    }
    if (exit != BEAM_STOPPED)
        aids_overlay()[exit] |= ends;
}

void play_beam(u8 laser, u8 exit) {
    app_play(exit == BEAM_STOPPED ? SOUND_STOP : exit == laser ? SOUND_REFLECTION : SOUND_EXIT);
}

bool game_revealed(void) {
    return app.game.status != STATUS_PLAYING;
}

/* The composed tiles are the plates with their numbers. */
static u8 laser_tile(s16 slot, u8 result) {
    static const u8 by_heading[] = {TILE_GUN_BOTTOM, TILE_GUN_LEFT, TILE_GUN_TOP, TILE_GUN_RIGHT};
    if (!result)
        return by_heading[laser_headings[slot]];
    if (result >= CELL_STOP)
        return result == CELL_STOP ? TILE_STOP : TILE_REFLECTION;
    return FIRST_COMPOSED_TILE + result - 1;
}

/* 0 if the square has nothing on it. */
static u8 sign_on(u8 square) {
    if (!game_revealed())
        return square & CELL_MARK ? TILE_MARK : square & CELL_EMPTY ? TILE_EMPTY : 0;
    if (square & CELL_GEM)
        return square & CELL_MARK ? TILE_FOUND : TILE_GEM;
    return square & CELL_MARK ? TILE_WRONG : 0;
}

/* `tiles` has one for each bit, from the lowest up. */
static __attribute__((noinline)) void draw_glows(u16 slot, u8 glow, const u8 *tiles) {
    for (; glow; glow >>= 1, tiles++)
        if (glow & 1)
            paint_tile(*tiles, slot);
}

/* What lies on a square. A hint shows what belongs there, unless the player's mark already does. */
static __attribute__((noinline)) void draw_on_square(u16 slot) {
    u8 glow = app.overlay[slot], sign = sign_on(app.game.cell[slot]);
    bool framed = glow == GLOW_GEM || glow == GLOW_OTHER;
    if (glow == GLOW_EMPTY)
        sign = sign == TILE_MARK ? TILE_WRONG : sign ? sign : TILE_HINT_EMPTY;
    else if (framed && (!sign || sign == TILE_EMPTY))
        sign = TILE_HINT_GEM;
    draw_glows(slot, glow & GLOW_BEAMS, beam_glow_tiles);
    if (sign)
        paint_tile(sign, slot);
    if (framed)
        paint_tile(TILE_FRAME, slot);
}

void game_draw_slots(const u16 *slots, const u16 *end) {
    while (slots < end) {
        s16 slot = *slots++;
        u8 cell = app.game.cell[slot];
        if (cell & CELL_LASER) {
            paint_cell(laser_tile(slot, cell & CELL_RESULT), slot);
            if (app.overlay[slot])
                draw_glows(slot, app.overlay[slot], laser_glow_tiles);
        } else {
            paint_cell(game_revealed() ? TILE_GLASS : TILE_SQUARE, slot);
            draw_on_square(slot);
        }
    }
}
