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

/* False for the desktop. */
static bool ask(u8 dialog) {
    app.machine.dialog = DIALOG_PLAY;
    app.running = true;
    gfx_backdrop();
    show(dialog);
    loop_run();
    return program_paths[program_of_action[chosen]];
}

static bool run_chosen(void) {
    return load_and_run(&program_paths[program_of_action[chosen]], label_of(chosen)) >= 0;
}

int atari_main(void) {
    if (!system_take())
        return 1;
    /* With one game there is nothing to choose, unless it cannot start. */
    chosen = ONLY_GAME;
    bool started = !ONLY_GAME || run_chosen();
    while (!(ONLY_GAME && started) && ask(started ? DIALOG_TITLE : DIALOG_UNREADABLE))
        started = run_chosen();
    system_give_back();
    return 0;
}
