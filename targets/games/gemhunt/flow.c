/* Gem Hunt between the rules and the shell. */
#include "flow.h"
#include "adviser.h"
#include "board.h"
#include "lib/scores.h"
#include "lib/text.h"
#include "records.h"
#include "registration.h"
#include "shell/aids.h"
#include "shell/book.h"
#include "shell/dealing.h"
#include "shell/dialog_stack.h"
#include "shell/game.h"
#include "shell/saving.h"
#include "shell/values.h"
#include "tutor.h"

_Static_assert(VALUE_GEMS_5 == VALUE_GEMS_3 + 2, "ids are numbered by their names");

u16 game_chosen_kind(void) {
    return app.choices[CHOICE_GEMS];
}

static void forget_waiting_game(void) {
    memset(&app.extras.waiting, 0, sizeof app.extras.waiting);
    tutor_end();
}

void game_deal(u16 kind, u32 seed) {
    gem_deal(&app.game, FEWEST_GEMS + kind, seed);
}

void game_begin(void) {
    forget_waiting_game();
    adviser_forget();
}

void game_greet(bool first_time) {
    (void)first_time;
    if (HAS_PERSONAL && !*app.extras.owner)
        dialog_show(DIALOG_ABOUT);
}

bool game_over(void) {
    return gem_over(the_hunt());
}

void put_the_hunt_aside(void) {
    aids_clear();
    if (!hunt_waits())
        app.extras.waiting = app.game;
}

void return_to_the_hunt(void) {
    aids_clear();
    app.game = app.extras.waiting;
    forget_waiting_game();
}

static void toggle_practice(void) {
    if (hunt_waits())
        return return_to_the_hunt();
    put_the_hunt_aside();
    gem_clear(&app.game, STATUS_PRACTICE);
    app.note = NOTE_PRACTICE;
}

static bool earns_a_place(s32 merit) {
    return app.round.ranked && scores_place(&app.scores.table, merit) < PLACES;
}

static void win(void) {
    const GemHunt *game = &app.game;
    if (app.extras.lesson) {
        app_play(SOUND_WIN);
        app.extras.phase = PHASE_PASSED;
        return tutor_go_on();
    }
    app.note = NOTE_OVER;
    adviser_judge_win();
    app_play(SOUND_WIN);
    if (app.round.puzzle) {
        app.scores.new_best = false;
        return book_record_win();
    }
    if (app.round.ranked)
        record_win(app.extras.proof == PROOF_PROVED);
    dialog_show(gem_wrong_marks(game) ? DIALOG_TWIN : DIALOG_WIN);
    s32 merit = -gem_rank(game->shots, game->gems);
    if (earns_a_place(merit))
        best_enter_unasked();
    /* If the waiting score could not be saved, the better one stays. */
    bool beaten = app.scores.has_best && app.scores.best.merit >= merit;
    app.scores.new_best = earns_a_place(merit) && !beaten;
    if (app.scores.new_best)
        best_set(game->shots, merit, game->gems);
}

static void guess(void) {
    s16 penalty = gem_guess(&app.game);
    if (penalty == NO_GUESS) {
        dialog_show(DIALOG_WRONG_COUNT);
    } else if (penalty) {
        app.extras.penalty = penalty;
        app.round.clean &= hunt_waits();
        app_play(SOUND_WRONG);
        dialog_show(DIALOG_WRONG_GUESS);
    } else {
        win();
    }
}

/* Shows the first beam that the marks contradict, or else the first of all. */
static void check(void) {
    u8 shown = 0;
    app.note = NOTE_CHECK_NO_SHOTS;
    for (int index = 0; index < LASERS; index++) {
        u8 laser = laser_slots[index];
        if (app.game.cell[laser] == CELL_LASER)
            continue;
        bool fits = gem_marks_fit(&app.game, laser);
        aids_overlay()[laser] = fits ? GLOW_FITS : GLOW_CONTRADICTS;
        if (!shown || (!fits && app.note == NOTE_CHECK_FITS)) {
            shown = laser;
            app.note = fits ? NOTE_CHECK_FITS : NOTE_CHECK_CONTRADICTS;
        }
    }
    if (shown)
        show_beam(CELL_MARK, shown);
}

static void hint(bool asked) {
    if (app.round.ranked && !asked)
        return dialog_show(DIALOG_ASK_HINT);
    app.round.ranked = app.round.clean = false;
    adviser_hint();
}

static void undo(void) {
    if (gem_undo(&app.game))
        return app_play(SOUND_MARK);
    app.note = NOTE_NOTHING_TO_UNDO;
    app.note_low = true;
}

static void act_in_the_hunt(u8 action) {
    bool playing = app.game.status == STATUS_PLAYING;
    bool hints = action == ACTION_HINT || action == ACTION_HINT_NOW;
    if (app.extras.lesson && (!playing || hints || action == ACTION_GIVE_UP)) {
        tutor_remind();
        return dialog_show(DIALOG_IN_LESSON);
    }
    aids_clear();
    if (hints && !hunt_waits() && app.extras.proof == PROOF_LUCKY) {
        adviser_show_other();
    } else if (!playing) {
        dialog_show(hunt_waits() ? DIALOG_PRACTISING : DIALOG_WHAT_NOW);
    } else if (hints) {
        hint(action == ACTION_HINT_NOW);
    } else if (action == ACTION_UNDO) {
        undo();
    } else if (action == ACTION_GUESS) {
        guess();
    } else if (action == ACTION_CHECK) {
        check();
    } else {
        gem_give_up(&app.game);
        app.note = NOTE_OVER;
    }
    if (!app.note)
        tutor_remind();
}

void game_setting_changed(u8 choice) {
    bool unspent = app.game.status == STATUS_PLAYING && !app.game.shots && !hunt_waits();
    if (choice == CHOICE_GEMS && unspent && app.game.gems != FEWEST_GEMS + app.choices[CHOICE_GEMS])
        deal_next();
}

void game_act(u8 action) {
    switch (action) {
    case ACTION_PRACTICE:
        return toggle_practice();
    case ACTION_AFTER_PANEL:
        if (app.scores.new_best)
            dialog_show(DIALOG_NAME);
        return;
    case ACTION_ABOUT:
        return dialog_show(*app.extras.owner ? DIALOG_ABOUT_REGISTERED : DIALOG_ABOUT);
    case ACTION_FILL_KEY:
    case ACTION_REGISTER:
        return HAS_PERSONAL ? register_owner(action == ACTION_FILL_KEY) : (void)0;
    case ACTION_FIRST_LESSON:
        return tutor_begin(1, PHASE_WATCH);
    case ACTION_NEXT_STEP:
        return app.extras.lesson ? tutor_go_on() : (void)0;
    case ACTION_HINT:
    case ACTION_HINT_NOW:
    case ACTION_UNDO:
    case ACTION_GUESS:
    case ACTION_CHECK:
    case ACTION_GIVE_UP:
        return act_in_the_hunt(action);
    }
}

u8 game_note_action(void) {
    if (app.note == NOTE_BOTTOM_EDGE)
        return ACTION_GUESS;
    if (app.extras.lesson)
        return app.extras.phase == PHASE_TRY ? ACTION_NONE : ACTION_NEXT_STEP;
    return app.note == NOTE_WIN_LUCKY ? ACTION_HINT : ACTION_NONE;
}

Banner game_banner(void) {
    if (app.extras.lesson)
        return (Banner){NOTE_BANNER_LESSON, app.extras.lesson};
    if (hunt_waits())
        return (Banner){NOTE_BANNER_PRACTICE, 0};
    return (Banner){app.round.puzzle ? NOTE_BANNER_PUZZLE : NOTE_NONE, app.round.puzzle};
}

bool game_value_text(char *text, u8 value, u16 row) {
    static const u8 verdicts[] = {[PROOF_UNDECIDED] = NOTE_VERDICT_UNDECIDED,
                                  [PROOF_PROVED] = NOTE_VERDICT_PROVED,
                                  [PROOF_LUCKY] = NOTE_VERDICT_LUCKY};
    if (value == VALUE_VERDICT)
        first_line_of(text, verdicts[app.extras.proof]);
    else if (value >= VALUE_GEMS_3 && value <= VALUE_GEMS_5)
        record_text(text, FEWEST_GEMS + value - VALUE_GEMS_3, row);
    else if (value == VALUE_CODE && hunt_waits())
        text_copy(text, "-");
    else if (value == VALUE_PENALTY)
        text_number(text, app.extras.penalty, 1);
    else if (value == VALUE_OWNER)
        text_copy(text, app.extras.owner);
    else
        return false;
    return true;
}

u32 game_points(void) {
    return app.game.shots;
}

void game_counters(u16 *counters) {
    counters[COUNTER_SHOTS] = app.game.shots;
    counters[COUNTER_GEMS] = app.game.gems;
}
