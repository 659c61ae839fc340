#include "panel.h"

#include "changes.h"
#include "game.h"
#include "lib/arithmetic.h"
#include "platform.h"
#include "widgets.h"

static u16 length_of(u16 number) {
    return 1 + (number > 9) + (number > 99) + (number > 999) + (number > 9999);
}

/* The tile of its last digit, which it then loses. */
INLINE u16 take_digit(u16 *number, bool must_show) {
    if (!*number)
        return must_show ? 0 : DIGIT_BLANK;
    u32 both = divide_both(*number, 10);
    *number = both;
    return both >> 16;
}

/* From the right, and only as far as the two numbers differ. */
static __attribute__((noinline)) void paint_counter(const Widget *counter, u16 now, u16 then,
                                                    bool all) {
    s16 x = counter->rect.x + counter->rect.width;
    u16 places = counter->count;
    if (counter->padding == PADDING_BLANKS_AFTER) {
        u16 length = length_of(now);
        all |= length != length_of(then);
        for (; places > length; places--) {
            x -= DIGIT_WIDTH;
            if (all)
                gfx_tile(TILE_DIGITS + DIGIT_BLANK, x, counter->rect.y);
        }
    }
    for (bool must_show = true; places-- && (all || now != then);
         must_show = counter->padding == PADDING_ZEROS) {
        u16 wanted = take_digit(&now, must_show), shown = take_digit(&then, must_show);
        x -= DIGIT_WIDTH;
        if (all || wanted != shown)
            gfx_tile(TILE_DIGITS + wanted, x, counter->rect.y);
    }
}

__attribute__((noinline)) void panel_paint(void) {
    u16 *shown = app.counters, counters[COUNT_OF(app.counters)];
#pragma GCC unroll 16 /* an initialiser calls memset, which is slow to start */
    for (u16 at = 0; at < COUNT_OF(counters); at++)
        counters[at] = 0;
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
            if (!NOTE_COVERS_BOARD && widget->style == STYLE_NOTE && note_texts[app.shown.note]) {
                app.shown.hidden_change = true;
                continue;
            }
            paint_counter(widget, counters[which], shown[which], !valid);
        } else if (!valid && widget->kind == KIND_TILE) {
            gfx_tile(which, widget->rect.x, widget->rect.y);
        } else {
            continue;
        }
        gfx_flush();
    }
    __builtin_memcpy(shown, counters, sizeof counters);
}

void panel_uncover(void) {
    if (!app.shown.hidden_change)
        return;
    app.shown.hidden_change = false;
    FOR_EACH_WIDGET (widget, DIALOG_PLAY)
        if (widget->kind == KIND_COUNTER && widget->style == STYLE_NOTE)
            paint_counter(widget, app.counters[widget->target], 0, true);
}
