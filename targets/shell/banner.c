#include "banner.h"

#include "draw.h"
#include "game.h"
#include "lib/arithmetic.h"
#include "lib/text.h"
#include "platform.h"
#include "values.h"

static bool is_upright(void) {
    return banner_rect->width < banner_rect->height;
}

bool banner_changes(void) {
    Banner now = game_banner(), then = app.shown.banner;
    if (now.note == then.note && now.number == then.number)
        return false;
    app.shown.banner = now;
    app.shown.valid &= now.note && !is_upright(); /* or the old one would show beneath */
    return true;
}

/* One letter to a line, in a box that ends with them. */
static void draw_upright(const char *text) {
    Rect rect = *banner_rect;
    rect.height = multiply(LINE_HEIGHT, text_length(text)) + 4;
    gfx_box(&rect, STYLE_HEADER);
    rect.y += 2;
    rect.height = LINE_HEIGHT;
    for (char letter[2] = {0}; (*letter = *text++); rect.y += LINE_HEIGHT)
        draw_centred(letter, &rect, STYLE_HEADER);
}

void banner_paint(void) {
    const Banner *banner = &app.shown.banner;
    if (!note_texts[banner->note])
        return;
    char text[VALUE_ROOM] __attribute__((aligned(2)));
    char *end = unpack_text(text, note_texts[banner->note]);
    if (banner->number)
        text_number(text_copy(end, " "), banner->number, 1);
    if (is_upright()) {
        draw_upright(text);
    } else {
        gfx_box(banner_rect, STYLE_HEADER);
        draw_centred(text, banner_rect, STYLE_HEADER);
    }
    gfx_flush();
}
