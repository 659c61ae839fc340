/* The floppy's chooser: one dialog, on the games' own platform code. */
#include "loop.h"
#include "os.h"
#include "shell/app.h"
#include "shell/platform.h"
#include "system.h"

static const char *chosen;

static void show(u8 dialog) {
    desk.dialogs[0] = dialog;
    desk.depth = 1;
    app.live.dialog_changed = true;
}

void app_act(u8 action) {
    if (action == ACTION_CLOSE) {
        show(DIALOG_TITLE);
    } else if (action != ACTION_NONE) {
        chosen = action == ACTION_RUN_HEXMINES  ? "\\HEXMINES.PRG"
                 : action == ACTION_RUN_GEMHUNT ? "\\GEMHUNT.PRG"
                                                : NULL;
        app.live.running = false;
    }
}

void app_present(void) {
    if (app.live.dialog_changed)
        dialog_hide();
    dialog_present(app.live.dialog_changed);
    app.live.dialog_changed = false;
}

int atari_main(void) {
    s32 result = 0;
    while (system_take()) {
        app.machine.dialog = DIALOG_PLAY;
        app.live.running = true;
        gfx_backdrop();
        show(result < 0 ? DIALOG_UNREADABLE : DIALOG_TITLE);
        loop_run();
        system_give_back();
        if (!chosen)
            return 0;
        result = Pexec(PEXEC_LOAD_AND_GO, chosen, "", NULL);
    }
    return 1;
}
