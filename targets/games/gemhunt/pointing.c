/* What a tap, a click or a drag does to the board. */
#include "adviser.h"
#include "board.h"
#include "flow.h"
#include "records.h"
#include "shell/aids.h"
#include "shell/game.h"
#include "tutor.h"

static void note_move(void) {
    if (hunt_waits())
        return;
    if (app.round.ranked && !app.round.started)
        record_begin();
    app.round.started = true;
}

static void tap_laser(u8 laser) {
    if (app.overlay[laser] & GLOW_VERDICTS) {
        for (int slot = 0; slot < SLOTS; slot++)
            if (app.overlay[slot])
                aids_overlay()[slot] &= GLOW_VERDICTS;
        return show_beam(CELL_MARK, laser);
    }
    aids_clear();
    bool playing = app.game.status == STATUS_PLAYING;
    if (playing && app.round.puzzle && !hunt_waits() && app.game.cell[laser] == CELL_LASER) {
        app.note = NOTE_NO_MORE_SHOTS;
        app.note_low = laser < SLOTS / 2;
        return;
    }
    u8 exit = gem_trace(&app.game, CELL_GEM, laser, NULL);
    bool fired = gem_fire(&app.game, laser);
    if (!playing) {
        show_beam(CELL_GEM, laser);
    } else if (fired) {
        note_move();
    } else {
        aids_overlay()[exit == BEAM_STOPPED ? laser : exit] = GLOW_POINTED;
        return;
    }
    play_beam(laser, exit);
}

static void tap_square(u8 gesture, u8 square) {
    bool playing = app.game.status == STATUS_PLAYING;
    if (gem_over(&app.game) || (app.extras.lesson && !playing))
        return;
    if (gesture == GESTURE_PRIMARY || !playing)
        gem_mark(&app.game, square);
    else
        gem_mark_empty(&app.game, square);
    app.stroke_has_marked = playing;
    adviser_after_marking(square);
    note_move();
    app_play(SOUND_MARK);
}

void game_point(u8 gesture, u16 slot) {
    app.stroke_has_marked = false;
    if (app.game.cell[slot] & CELL_LASER) {
        tap_laser(slot);
        if (app.extras.lesson)
            tutor_judge(slot);
    } else if (slot) {
        tap_square(gesture, slot);
        tutor_remind();
    } else if (app.extras.lesson && app.extras.phase != PHASE_TRY) {
        tutor_go_on();
    }
}

static bool is_square(u16 slot) {
    return !(app.game.cell[slot] & (CELL_WALL | CELL_LASER));
}

static bool paint_empty(u16 slot) {
    if (!is_square(slot) || !gem_paint_empty(&app.game, slot, app.stroke_has_marked))
        return false;
    app.stroke_has_marked = true;
    adviser_after_marking(slot);
    return true;
}

static s16 towards(s16 distance, s16 across) {
    if (2 * __builtin_abs(distance) <= __builtin_abs(across))
        return 0;
    return distance > 0 ? 1 : -1;
}

/* Both ends and all between, since a quick hand is seen only now and then. */
static bool paint_line(u16 from, u16 to) {
    bool painted = paint_empty(from);
    while (from != to) {
        s16 down = slot_places[to].down - slot_places[from].down;
        s16 right = slot_places[to].across - slot_places[from].across;
        from += towards(down, right) * (SIDE + 2) + towards(right, down);
        painted |= paint_empty(from);
    }
    return painted;
}

bool game_drag(u16 from, u16 to, bool first) {
    if (first && (app.game.status != STATUS_PLAYING || !is_square(from) || !is_square(to)))
        return false;
    if (first && HAS_PEN) /* unlike a button, a pen marks nothing as it comes down */
        app.stroke_has_marked = false;
    bool begins = !app.stroke_has_marked;
    if (paint_line(from ? from : to, to ? to : from) && begins) {
        note_move();
        app_play(SOUND_MARK);
    }
    return true;
}

u8 game_held_tile(u16 slot) {
    bool marks =
        app.game.status == STATUS_PLAYING && !(app.game.cell[slot] & (CELL_LASER | CELL_EMPTY));
    return marks ? TILE_HELD : TILE_CURSOR;
}

u16 game_step(u16 slot, s16 down, s16 right) {
    if (!slot)
        return SIDE / 2 * (SIDE + 2) + SIDE / 2;
    u16 row = slot_places[slot].down + down, column = slot_places[slot].across + right;
    if (row >= SIDE + 2 || column >= SIDE + 2)
        return slot;
    u16 moved = row * (SIDE + 2) + column;
    /* Round the corner. */
    return app.game.cell[moved] & CELL_WALL ? moved + beam_steps[laser_headings[slot]] : moved;
}
