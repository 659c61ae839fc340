/* The open dialogs, and what the player has chosen or typed in them. */
#ifndef DIALOG_STACK_H
#define DIALOG_STACK_H

#include "app.h"

void dialog_show(u8 dialog);
/* When the player asks for it. A code typed earlier is of no use then. */
void dialog_open(u8 dialog);
void dialog_close(void);
void dialog_close_all(void);
/* Only while none is open, so that one dialog over another keeps its changes. */
void dialog_reset_draft(void);

static inline u8 dialog_on_top(void) {
    return app.dialogs.depth ? app.dialogs.stack[app.dialogs.depth - 1] : DIALOG_PLAY;
}

/* A dialog edits a draft of the settings. */
static inline u8 *shown_choices(void) {
    return app.dialogs.depth ? app.dialogs.draft : app.choices;
}

static inline void choose_option(u8 choice, u8 option) {
    shown_choices()[choice] = option;
    if (!app.dialogs.depth)
        app.saver.preferences_changed = true;
}

#endif
