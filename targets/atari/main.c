/* A game on the ST. */
#include "loop.h"
#include "os.h"
#include "shell/app.h"
#include "system.h"

int atari_main(void) {
    if (!system_take())
        return 1;
    app_launch(system_ticks);
    loop_run();
    system_give_back();
    return 0;
}
