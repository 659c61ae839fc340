/* The linker prefers a game's own function of the same name. */
#include "game.h"
#include "version1.h"

#define DEFAULT __attribute__((weak))
#define UNUSED __attribute__((unused))

DEFAULT void game_greet(UNUSED bool first_time) {}

DEFAULT void game_begin(void) {}

DEFAULT bool game_unfinished(void) {
    return app.round.started && !game_over();
}

DEFAULT void game_setting_changed(UNUSED u8 choice) {}

DEFAULT u8 game_note_action(void) {
    return ACTION_NONE;
}

DEFAULT u8 game_held_tile(UNUSED u16 slot) {
    return TILE_HELD;
}

DEFAULT bool game_drag(UNUSED u16 from, UNUSED u16 to, UNUSED bool first) {
    return false;
}

DEFAULT bool game_idle(void) {
    return false;
}

DEFAULT Banner game_banner(void) {
    return (Banner){NOTE_NONE, 0};
}

DEFAULT u8 game_board(void) {
    return 0;
}

DEFAULT bool game_revealed(void) {
    return false;
}

DEFAULT bool game_value_text(UNUSED char *text, UNUSED u8 value, UNUSED u16 row) {
    return false;
}

DEFAULT void game_clear_extras(void) {}

DEFAULT void game_write_preferences(UNUSED Writer *writer) {}

DEFAULT void game_read_preferences(UNUSED const Reader *fields) {}

DEFAULT void game_lay_puzzle(UNUSED const u8 *packed) {}

DEFAULT void game_write_progress(UNUSED Writer *writer) {}

DEFAULT void game_read_progress(UNUSED const Reader *fields) {}

DEFAULT bool game_overlay_is_possible(UNUSED u16 slot, UNUSED u8 mark) {
    return false;
}

DEFAULT bool game_score_is_possible(UNUSED const Score *score) {
    return true;
}

DEFAULT const Version1Shell *game_convert_version1(UNUSED Writer *writer,
                                                   UNUSED const Reader *old) {
    return NULL;
}
