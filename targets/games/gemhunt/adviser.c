#include "adviser.h"

#include "flow.h"
#include "hints.h"
#include "shell/aids.h"

enum { WEIGHT_OF_A_SQUARE = 4 }; /* against a result, in placing the note */

static const u8 hint_notes[] = {
    [FINDING_UNDECIDED] = NOTE_HINT_UNDECIDED,
    [FINDING_WRONG_MARK] = NOTE_HINT_WRONG_MARK,
    [FINDING_WRONG_EMPTY] = NOTE_HINT_WRONG_EMPTY,
    [FINDING_GEM] = NOTE_HINT_GEM,
    [FINDING_EMPTY] = NOTE_HINT_EMPTY,
    [FINDING_ALL_MARKED] = NOTE_HINT_ALL_MARKED,
    [FINDING_FIRE] = NOTE_HINT_FIRE,
    [FINDING_TWINS] = NOTE_HINT_TWINS,
};
static const u8 win_notes[] = {
    [PROOF_UNDECIDED] = NOTE_WIN_UNDECIDED,
    [PROOF_PROVED] = NOTE_WIN_PROVED,
    [PROOF_LUCKY] = NOTE_WIN_LUCKY,
};

static bool keep_going(void) {
    app.note_low = true;
    return app_keep_working(NOTE_THINKING);
}

/* The note goes to the half of the board that has less to show. */
static void say(u8 note) {
    s16 balance = 0;
    for (u16 slot = 0; slot < SLOTS; slot++) {
        u8 glow = app.overlay[slot];
        s16 weight =
            app.game.cell[slot] & CELL_LASER && glow == GLOW_PROOF ? 1 : WEIGHT_OF_A_SQUARE;
        if (glow)
            balance += slot < SLOTS / 2 ? weight : -weight;
    }
    app.note = note;
    app.note_low = balance >= 0;
}

static u8 glow_of(u8 sign, u8 finding) {
    if (sign == ADVICE_GEM)
        return finding == FINDING_TWINS ? GLOW_OTHER : GLOW_GEM;
    return sign == ADVICE_EMPTY ? GLOW_EMPTY : sign == ADVICE_PROOF ? GLOW_PROOF : GLOW_FIRE;
}

void adviser_hint(void) {
    u8 signs[SLOTS] __attribute__((aligned(2)));
    memset(signs, 0, SLOTS);
    u8 finding = gem_advise(&app.game, keep_going, signs);
    for (u16 slot = 0; slot < SLOTS; slot++)
        if (signs[slot])
            aids_overlay()[slot] = glow_of(signs[slot], finding);
    say(hint_notes[finding]);
}

static bool is_wanted(u8 slot) {
    return app.overlay[slot] >= GLOW_GEM && !(app.game.cell[slot] & CELL_LASER);
}

static bool is_followed(u8 square) {
    return app.game.cell[square] & (app.overlay[square] == GLOW_EMPTY ? CELL_EMPTY : CELL_MARK);
}

void adviser_after_marking(u8 square) {
    if (is_wanted(square) && is_followed(square))
        for (u16 slot = 0; slot < SLOTS; slot++)
            if (is_wanted(slot) && !is_followed(slot))
                return;
    aids_clear();
}

/* The build has proved every puzzle. */
void adviser_judge_win(void) {
    if (app.round.puzzle) {
        app.extras.proof = PROOF_PROVED;
        return;
    }
    app.extras.proof = gem_judge(&app.game, keep_going, app.extras.other);
    say(win_notes[app.extras.proof]);
}

void adviser_show_other(void) {
    for (u16 gem = 0; gem < app.game.gems; gem++)
        aids_overlay()[app.extras.other[gem]] = GLOW_OTHER;
    say(NOTE_OTHER_LAYOUT);
}

void adviser_forget(void) {
    app.extras.proof = PROOF_UNDECIDED;
    memset(app.extras.other, 0, sizeof app.extras.other);
}
