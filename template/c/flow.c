/* What the player's input does, and what is saved, as in flow.py. At the end, view.py's `cells`. */
#include "rules.h"

u16 game_chosen_kind(void) {
    return app.choices[CHOICE_PRESSES];
}

void game_deal(u16 kind, u32 seed) {
    lights_deal(&app.game, kind, seed);
}

bool game_over(void) {
    return lights_are_out(&app.game);
}

void game_point(u8 gesture, u16 slot) {
    (void)gesture;
    if (game_over()) {
        dialog_show(DIALOG_WHAT_NOW);
    } else if (slot) {
        lights_press(&app.game, slot);
        flow_moved();
        app_play(game_over() ? SOUND_WIN : SOUND_MARK);
        if (game_over())
            flow_win();
    }
}

void game_act(u8 action) {
    flow_act(action);
}

u16 game_step(u16 slot, s16 down, s16 right) {
    if (!slot)
        return light_slots[LIGHTS / 2];
    u16 moved = slot + down * STRIDE + right;
    return app.game.cell[moved] & CELL_WALL ? slot : moved;
}

void game_counters(u16 *counters) {
    counters[COUNTER_MOVES] = app.game.moves;
    counters[COUNTER_SCORE] = lights_score(&app.game);
}

u32 game_points(void) {
    return lights_score(&app.game);
}

void game_write_position(Writer *writer) {
    u8 letters[LIGHTS];
    for (int light = 0; light < LIGHTS; light++)
        letters[light] = app.game.cell[light_slots[light]] & CELL_LIT ? '*' : '.';
    write_number(writer, "kind", app.game.kind);
    write_bytes(writer, "lights", letters, LIGHTS);
    write_number(writer, "moves", app.game.moves);
}

void game_read_position(const Reader *fields) {
    lights_clear(&app.game, read_number(fields, "kind", KINDS - 1, 0));
    const u8 *letters = read_sized(fields, "lights", LIGHTS);
    for (int light = 0; letters && light < LIGHTS; light++) {
        require(fields, letters[light] == '*' || letters[light] == '.');
        app.game.cell[light_slots[light]] = letters[light] == '*' ? CELL_LIT : 0;
    }
    require(fields, lights_can_be_put_out(&app.game));
    app.game.moves = read_number(fields, "moves", MOST_MOVES, 0);
}

void game_draw_slots(const u16 *slots, const u16 *end) {
    for (; slots < end; slots++)
        paint_tile(app.game.cell[*slots] & CELL_LIT ? TILE_ON : TILE_OFF, *slots);
}
