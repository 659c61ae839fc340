/* What each machine provides. Positions are in layout units: 160 x 160, or 320 x 200. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include "screen_tables.h"

/* x is a multiple of the layout's alignment. */
void gfx_tile(u16 tile, s16 x, s16 y);
void gfx_box(const Rect *rect, u8 style);
/* Draws up to a newline or the end of the text, and returns where that is. */
const char *gfx_line(const char *text, s16 x, s16 y, u8 style);
void gfx_keep_under_note(const Rect *rect);
void gfx_restore_under_note(const Rect *rect);
/* Clears the way for a board of another size. */
void gfx_backdrop(void);
/* Ends a run of drawing. A machine may show it only now. */
void gfx_flush(void);

void dialog_hide(void);
/* The last of the play screen's painting, and then the dialog on top, if it is `fresh`. */
void dialog_present(bool fresh);

/* Returns at once. */
void sound_play(u8 sound);
/* One step of an animation. */
void platform_pause(void);
/* Whether the player has pressed something that is not yet handled. It stays in line. */
bool platform_input_waits(void);
/* For idle work: whether anything at all has come. That too stays in line. */
bool platform_disturbed(void);

enum { FILE_MISSING = -1, FILE_FAILED = -2, FILE_READ_ONLY = -3 };
/* The bytes read, at most `room`, or FILE_MISSING or FILE_FAILED. */
s16 file_read(const char *name, void *data, u16 room);
bool file_write(const char *name, const void *data, u16 size);
/* 0, or FILE_FAILED or FILE_READ_ONLY. */
s16 file_delete(const char *name);
/* No file may have the new name. */
bool file_rename(const char *from, const char *to);

#endif
