#include "kinds.h"

#include "lib/arithmetic.h"
#include "shell/game.h"

/* The plain kinds count through size and these, the last one fastest. The tricky ones follow, by
   size and lives. */
enum { DENSITIES = 3, ZONE_OPTIONS = 3, LIFE_OPTIONS = 3, FAIR_OPTIONS = 2 };
enum { PLAIN_KINDS = SIZES * DENSITIES * ZONE_OPTIONS * LIFE_OPTIONS * FAIR_OPTIONS };

u16 game_chosen_kind(void) {
    u16 kind = app.choices[CHOICE_SIZE];
    if (app.choices[CHOICE_FAIR] == FAIR_TRICKY)
        return PLAIN_KINDS + kind * LIFE_OPTIONS + app.choices[CHOICE_LIVES];
    kind = kind * DENSITIES + app.choices[CHOICE_DENSITY];
    kind = kind * ZONE_OPTIONS + app.choices[CHOICE_ZONES];
    kind = kind * LIFE_OPTIONS + app.choices[CHOICE_LIVES];
    return kind * FAIR_OPTIONS + app.choices[CHOICE_FAIR];
}

static u8 take_option(u16 *kind, u16 options) {
    u32 both = divide_both(*kind, options);
    *kind = both;
    return both >> 16;
}

void settings_of_kind(HexSettings *settings, u16 kind) {
    if (kind >= PLAIN_KINDS) {
        kind -= PLAIN_KINDS;
        settings->fair = FAIR_TRICKY;
        settings->lives = take_option(&kind, LIFE_OPTIONS);
        settings->zones = 0;
        settings->density = DENSITY_HIGH;
    } else {
        settings->fair = take_option(&kind, FAIR_OPTIONS);
        settings->lives = take_option(&kind, LIFE_OPTIONS);
        settings->zones = take_option(&kind, ZONE_OPTIONS);
        settings->density = take_option(&kind, DENSITIES);
    }
    settings->size = kind;
}
