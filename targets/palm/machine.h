/* The Palm's part of the state. */
#ifndef MACHINE_H
#define MACHINE_H

#include "os.h"
#include "screen_tables.h"

enum { ON_PALM = 1, ROW_WORDS = SCREEN_WIDTH / 16 };

typedef struct {
    /* The play screen is drawn here first: the system cannot draw through a mask. */
    BitmapType bitmap;
    u16 canvas[SCREEN_HEIGHT * ROW_WORDS + 1]; /* drawing at the right edge touches one word more */
    u16 under_note[NOTE_HEIGHT * ROW_WORDS];
    s16 dirty_left, dirty_top, dirty_right, dirty_bottom;
    FormType *play_form, *dialog_form;
    u8 dialog, sound_due;
    bool play_form_spoilt, dialog_spoilt;
    bool pen_on_board;
    u32 ticks, hold_at;
} Machine;

#endif
