/* What mouse and keys do to the play screen and to dialogs. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include "input.h"
#include "screen_tables.h"

void controls_handle(const Event *event);
/* A new dialog starts on its first button. */
void controls_reset(void);

static inline bool is_control(const Widget *widget) {
    return widget->kind == KIND_BUTTON || widget->kind == KIND_CHOICE;
}

/* A choice's options stand side by side, one pixel apart. A button is its own only option. */
Rect option_rect(const Widget *control, u16 option);

#endif
