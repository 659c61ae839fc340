#include "tutor.h"

#include "board.h"
#include "flow.h"
#include "scenes.h"
#include "shell/aids.h"
#include "shell/dialog_stack.h"
#include "shell/platform.h"

_Static_assert(NOTE_WATCH_8 == NOTE_WATCH_1 + LESSON_COUNT - 1 &&
                   NOTE_TRY_8 == NOTE_TRY_1 + LESSON_COUNT - 1 &&
                   NOTE_MISS_7 == NOTE_MISS_1 + LESSON_COUNT - 2,
               "ids are numbered by their names");

enum { PAUSES_BEFORE_A_BEAM = 12 };

static const u8 *scene_in_play(void) {
    return &lesson_scenes[scene_starts[2 * (app.extras.lesson - 1) + !!app.extras.phase]];
}

static void say(void) {
    u8 index = app.extras.lesson - 1, phase = app.extras.phase;
    app.note = phase == PHASE_PASSED ? NOTE_PASSED
               : phase == PHASE_TRY  ? NOTE_TRY_1 + index
                                     : NOTE_WATCH_1 + index;
    app.note_low = true;
    if (phase == PHASE_TRY && lesson_targets[index])
        aids_overlay()[lesson_targets[index]] |= GLOW_FIRE;
}

static void demonstrate(u8 laser) {
    for (u16 pause = 0; pause < PAUSES_BEFORE_A_BEAM; pause++)
        platform_pause();
    gem_fire(&app.game, laser);
    show_beam(CELL_GEM, laser);
}

void tutor_begin(u8 lesson, u8 phase) {
    app.extras.lesson = lesson;
    app.extras.phase = phase;
    const u8 *scene = scene_in_play(), *lasers = scene_lasers(scene);
    put_the_hunt_aside();
    scene_lay_gems(scene, *lasers ? STATUS_PRACTICE : STATUS_PLAYING);
    dialog_close_all();
    say();
    if (phase != PHASE_WATCH)
        return;
    app_announce(app.note);
    for (u16 index = 1; index <= *lasers; index++)
        demonstrate(lasers[index]);
    play_beam(lasers[*lasers], gem_trace(&app.game, CELL_GEM, lasers[*lasers], NULL));
}

void tutor_end(void) {
    app.extras.lesson = 0;
    app.extras.phase = PHASE_WATCH;
}

void tutor_go_on(void) {
    if (app.extras.phase == PHASE_WATCH) {
        tutor_begin(app.extras.lesson, PHASE_TRY);
    } else if (app.extras.lesson < LESSON_COUNT) {
        tutor_begin(app.extras.lesson + 1, PHASE_WATCH);
    } else {
        return_to_the_hunt();
        dialog_show(DIALOG_LESSONS_DONE);
    }
}

/* A hunt needs the lasers that the sentence would cover under a pen. */
void tutor_remind(void) {
    if (app.extras.lesson && !(HAS_PEN && app.game.status == STATUS_PLAYING))
        say();
}

void tutor_judge(u8 laser) {
    const u8 *answers = scene_lasers(scene_in_play());
    if (app.extras.phase != PHASE_TRY || !*answers)
        return tutor_remind();
    bool right = false;
    for (u16 index = 1; index <= *answers; index++)
        right |= answers[index] == laser;
    if (right)
        app.extras.phase = PHASE_PASSED;
    tutor_remind();
    if (!right)
        app.note = NOTE_MISS_1 + app.extras.lesson - 1;
}
