#include "loop.h"
#include "background.h"
#include "controls.h"
#include "os.h"
#include "pointer.h"
#include "shell/clock.h"
#include "sound.h"
#include "system.h"

App app;
volatile bool window_closed;

/* A debugger can stop at `idle_point`, and tell from this count that all its input is on screen. */
volatile u16 inputs_settled;

__attribute__((noipa)) void idle_point(void) {
    __asm__ volatile("");
}

/* An ST may have no clock, and starts in the same way every time. The player's first input does
   not. */
static void seed_from_input(const Event *event) {
    if (!app.seeded)
        app.next_seed += system_ticks + (event->x << 24) + (event->y << 16);
    app.seeded = true;
}

/* Apart, so that the benchmark can time it. */
static __attribute__((noipa)) void respond(const Event *event) {
    seed_from_input(event);
    controls_handle(event);
    if (app.running)
        app_present();
}

void loop_run(void) {
    u32 hundredths = system_ticks / 2;
    app_present();
    while (app.running && !window_closed) {
        Event event = {0};
        u16 count = input_count(), seconds = app.round.seconds;
        u32 before = hundredths;
        hundredths = system_ticks / 2;
        clock_advance(hundredths - before);
        sound_set_music(app.choices[CHOICE_MUSIC]);
        if (input_next(&event)) {
            respond(&event);
            continue;
        }
        if (app.round.seconds != seconds)
            app_present();
        if (IS_GAME && background_catch_up())
            continue;
        if (pointer.x == pointer.mouse_x && pointer.y == pointer.mouse_y) {
            inputs_settled = count;
            idle_point();
        }
        if (!IDLE_ROOM || !game_idle())
            Vsync();
    }
}
