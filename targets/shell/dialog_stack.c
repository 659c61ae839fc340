#include "dialog_stack.h"

#include "lib/runtime.h"

void desk_show(u8 dialog) {
    for (int level = 0; level < desk.depth; level++)
        if (desk.dialogs[level] == dialog)
            return;
    if (desk.depth < sizeof desk.dialogs)
        desk.dialogs[desk.depth++] = dialog;
    app.live.dialog_changed = true;
}

void desk_close(void) {
    if (desk_dialog() == DIALOG_SCORES)
        desk.new_place = 0;
    desk.dialogs[--desk.depth] = 0;
    app.live.dialog_changed = true;
}

void desk_close_all(void) {
    while (desk.depth)
        desk_close();
}

void desk_open(u8 dialog) {
    if (!desk.depth)
        memcpy(desk.draft, desk.choices, sizeof desk.draft);
    if (dialog == DIALOG_CODE)
        memset(desk.entries[ENTRY_CODE], 0, sizeof *desk.entries);
    desk_show(dialog);
}

void desk_clear_aids(void) {
    desk.note = NOTE_NONE;
    if (!app.overlay_blank)
        memset(desk_overlay(), 0, SLOTS);
    app.overlay_blank = true;
}
