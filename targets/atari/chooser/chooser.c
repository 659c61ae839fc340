/* The floppy's chooser: one dialog, on the games' own platform code. */
#include "loop.h"
#include "os.h"
#include "shell/dialog_stack.h"
#include "shell/platform.h"
#include "system.h"

static const char *chosen; /* the program to run; empty for the desktop */

static void show(u8 dialog) {
    dialog_close_all();
    dialog_show(dialog);
}

void app_act(u8 action) {
    if (action == ACTION_CLOSE) {
        show(DIALOG_TITLE);
    } else if (action != ACTION_NONE) {
        chosen = &program_paths[program_of_action[action]];
        app.running = false;
    }
}

void app_present(void) {
    if (app.dialogs.changed)
        dialog_hide();
    dialog_present(app.dialogs.changed);
    app.dialogs.changed = false;
}

int atari_main(void) {
    s32 result = 0;
    while (system_take()) {
        app.machine.dialog = DIALOG_PLAY;
        app.running = true;
        gfx_backdrop();
        show(result < 0 ? DIALOG_UNREADABLE : DIALOG_TITLE);
        loop_run();
        system_give_back();
        if (!*chosen)
            return 0;
        result = Pexec(PEXEC_LOAD_AND_GO, chosen, "", NULL);
    }
    return 1;
}
