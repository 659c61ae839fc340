/* A game on the ST. */
#include "loop.h"
#include "os.h"
#include "shell/app.h"
#include "shell/dialog_stack.h"
#include "shell/platform.h"
#include "shell/saving.h"
#include "system.h"

/* Nobody is there to ask, so a score goes in under the name last typed. */
static bool quit_unasked(void) {
    if (best_qualifies())
        best_enter();
    dialog_close_all();
    app_act(ACTION_QUIT_NOW);
    return !app.running && !best_qualifies();
}

int atari_main(void) {
    if (!system_take())
        return 1;
    gfx_backdrop(); /* reading the saved files can take a floppy seconds */
    app_launch(system_ticks);
    loop_run();
    bool kept = !app.running || quit_unasked();
    system_give_back();
    return kept ? 0 : 2;
}
