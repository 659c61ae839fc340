/* What lies over the game: the stack of dialogs, their settings, and aids. */
#ifndef DESK_H
#define DESK_H

#include "app.h"

/* At the player's wish, and so afresh. */
void desk_open(u8 dialog);
void desk_show(u8 dialog);
void desk_close(void);
void desk_close_all(void);
void desk_clear_aids(void);

static inline u8 desk_dialog(void) {
    return desk.depth ? desk.dialogs[desk.depth - 1] : DIALOG_PLAY;
}

/* For writing. */
static inline u8 *desk_overlay(void) {
    app.overlay_blank = false;
    app.live.overlay_changed = true;
    return app.saved.overlay;
}

/* A dialog edits a draft of the settings. */
static inline u8 *desk_choices(void) {
    return desk.depth ? desk.draft : desk.choices;
}

static inline void desk_choose(u8 choice, u8 option) {
    desk_choices()[choice] = option;
}

#endif
