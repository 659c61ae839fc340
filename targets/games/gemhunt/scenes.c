#include "scenes.h"

#include "rules.h"
#include "shell/game.h"

void scene_lay_gems(const u8 *scene, u8 status) {
    gem_clear(&app.game, status);
    for (; app.game.gems < *scene; app.game.gems++)
        app.game.cell[scene[1 + app.game.gems]] = CELL_GEM;
}

void game_lay_puzzle(const u8 *packed) {
    const u8 *lasers = scene_lasers(packed);
    scene_lay_gems(packed, STATUS_PLAYING);
    for (u16 index = 1; index <= *lasers; index++)
        gem_fire(&app.game, lasers[index]);
    app.note_low = true;
}
