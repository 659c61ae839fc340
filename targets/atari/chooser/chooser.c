/* The floppy's chooser: one dialog, on the games' own platform code. */
#include "loading.h"
#include "loop.h"
#include "os.h"
#include "shell/dialog_stack.h"
#include "shell/platform.h"
#include "shell/widgets.h"
#include "system.h"

static u8 chosen; /* the action */

static void show(u8 dialog) {
    dialog_close_all();
    dialog_show(dialog);
}

void app_act(u8 action) {
    if (action == ACTION_CLOSE) {
        show(DIALOG_TITLE);
    } else if (action != ACTION_NONE) {
        chosen = action;
        app.running = false;
    }
}

void app_present(void) {
    if (app.dialogs.changed)
        dialog_hide();
    dialog_present(app.dialogs.changed);
    app.dialogs.changed = false;
}

static const char *label_of(u8 action) {
    FOR_EACH_WIDGET (widget, DIALOG_TITLE)
        if (widget->kind == KIND_BUTTON && widget->target == action)
            return &texts[widget->text];
    return "";
}

int atari_main(void) {
    if (!system_take())
        return 1;
    for (s32 result = 0;;) {
        app.machine.dialog = DIALOG_PLAY;
        app.running = true;
        gfx_backdrop();
        show(result < 0 ? DIALOG_UNREADABLE : DIALOG_TITLE);
        loop_run();
        const char *path = &program_paths[program_of_action[chosen]];
        if (!*path) /* the desktop */
            break;
        result = load_and_run(path, label_of(chosen));
    }
    system_give_back();
    return 0;
}
