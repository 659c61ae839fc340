/* Unpacks a puzzle of the book. The oracle's puzzles.py has the code. */
#include "rules.h"
#include "shell/game.h"

typedef struct {
    const u8 *byte;
    u8 bit; /* the next to read */
} Bits;

static bool next_bit(Bits *bits) {
    bool set = *bits->byte & bits->bit;
    if (!(bits->bit >>= 1)) {
        bits->bit = 0x80;
        bits->byte++;
    }
    return set;
}

void game_lay_puzzle(const u8 *packed) {
    Hexmines *game = &app.game;
    Bits bits = {packed + 1, 0x80};
    hex_clear(game, *packed);
    for (u16 slot = 0; slot < SLOTS; slot++) {
        if (game->cell[slot] & CELL_WALL || !next_bit(&bits))
            continue;
        if (next_bit(&bits)) {
            game->cell[slot] |= CELL_START;
        } else {
            hex_toggle_mine(game, slot);
            game->mines++;
        }
    }
    game->lives_at_start = MOST_LIVES;
    hex_restart(game);
    app.note_low = hex_top_is_darker(game); /* the lesson keeps clear of the dark hexes */
}
