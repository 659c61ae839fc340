#include "dialog_stack.h"

#include "lib/runtime.h"

void dialog_reset_draft(void) {
    if (!app.dialogs.depth)
        memcpy(app.dialogs.draft, app.choices, sizeof app.choices);
}

void dialog_show(u8 dialog) {
    DialogStack *dialogs = &app.dialogs;
    dialog_reset_draft();
    for (int level = 0; level < dialogs->depth; level++)
        if (dialogs->stack[level] == dialog)
            return;
    dialogs->stack[dialogs->depth++] = dialog;
    dialogs->changed = true;
}

void dialog_open(u8 dialog) {
    if (dialog == DIALOG_CODE)
        memset(app.dialogs.entries[ENTRY_CODE], 0, sizeof *app.dialogs.entries);
    dialog_show(dialog);
}

void dialog_close(void) {
    DialogStack *dialogs = &app.dialogs;
    if (dialog_on_top() == DIALOG_SCORES)
        dialogs->new_place = 0;
    dialogs->stack[--dialogs->depth] = 0;
    dialogs->changed = true;
}

void dialog_close_all(void) {
    while (app.dialogs.depth)
        dialog_close();
}
