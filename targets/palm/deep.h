/* A screen of more than one bit a pixel: greys, colour, or colour at double density. */
#ifndef DEEP_H
#define DEEP_H

#include "edition.h"
#include "os.h"
#include "screen_tables.h"

enum { INK_OUTLINE, INK_LIGHT, INK_SHADE, INK_FACE, INK_TEXT, INKS };

/* The start of a display's resource; pack/palm/deep_art.py says what the rest is like. */
typedef struct {
    u8 depth;   /* 4 or 8 */
    u8 doubled; /* 1 if a unit is two pixels */
    u16 row_bytes;
    u16 header_size;
    u8 header[LONGEST_BITMAP_HEADER]; /* the canvas's, at the end of these */
    u16 backdrop;
    u16 colour_count;
    RGBColorType colours[MOST_COLOURS];
    u8 inks[STYLE_COUNT][INKS];
    u16 glyphs;     /* where their rows start in the resource */
    u16 tiles[][2]; /* where its runs start, for an even and an odd x */
} DeepArt;

/* One chunk of the dynamic heap. */
typedef struct DeepScreen {
    const DeepArt *art;
    MemHandle resource;
    u32 found_depth; /* these two as they were at the launch */
    RGBColorType found_palette[256];
    u8 header[LONGEST_BITMAP_HEADER];
    u8 canvas[]; /* followed by the rows beneath a note */
} DeepScreen;

/* Takes the best display that the device and its memory allow. Before the first form. */
void deep_open(void);
/* Leaves depth and palette as they were. After the last form. */
void deep_close(void);

/* As in platform.h, but only on the canvas. */
void deep_tile(u16 number, s16 x, s16 y);
void deep_glyph(u8 glyph, s16 x, s16 y, u8 style);
void deep_box(const Rect *rect, u8 style);
void deep_backdrop(void);
void deep_keep_rows(const Rect *rect);
void deep_restore_rows(const Rect *rect);

#endif
