#include "panel.h"

#include "changes.h"
#include "game.h"
#include "lib/arithmetic.h"
#include "platform.h"
#include "widgets.h"

/* From the right. */
static void spell(u8 *digits, const Widget *counter, u16 number) {
    u8 *next = digits, *end = digits + counter->count;
    if (counter->padding == PADDING_BLANKS_AFTER) {
        u16 length = 1 + (number > 9) + (number > 99) + (number > 999) + (number > 9999);
        for (; length < counter->count; length++)
            *next++ = DIGIT_BLANK;
    }
    for (bool must_show = true; next < end; must_show = counter->padding == PADDING_ZEROS) {
        u32 both = divide_both(number, 10);
        *next++ = number || must_show ? both >> 16 : DIGIT_BLANK;
        number = both;
    }
}

static __attribute__((noinline)) void paint_counter(const Widget *counter, u16 now, u16 then) {
    u8 wanted[MOST_DIGITS], shown[MOST_DIGITS];
    s16 x = counter->rect.x + counter->rect.width;
    spell(wanted, counter, now);
    spell(shown, counter, then);
    for (u16 place = 0; place < counter->count; place++) {
        x -= DIGIT_WIDTH;
        if (wanted[place] != shown[place] || !app.shown.valid)
            gfx_tile(TILE_DIGITS + wanted[place], x, counter->rect.y);
    }
}

__attribute__((noinline)) void panel_paint(void) {
    u16 *shown = app.counters, counters[COUNT_OF(app.counters)] = {0};
    bool valid = app.shown.valid;
    game_counters(counters);
    const u8 *now = (u8 *)counters;
    u8 *then = (u8 *)shown;
    u16 longs = sizeof counters / 4;
    if (valid && !skip_equal(&now, &then, &longs))
        return;
    FOR_EACH_WIDGET (widget, DIALOG_PLAY) {
        u8 which = widget->target;
        if (widget->kind == KIND_COUNTER && (!valid || counters[which] != shown[which])) {
            paint_counter(widget, counters[which], shown[which]);
            shown[which] = counters[which];
        } else if (!valid && widget->kind == KIND_TILE) {
            gfx_tile(which, widget->rect.x, widget->rect.y);
        } else {
            continue;
        }
        gfx_flush();
    }
}
