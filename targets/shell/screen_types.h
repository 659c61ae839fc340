/* The elements of the generated tables that the screens use. */
#ifndef SCREEN_TYPES_H
#define SCREEN_TYPES_H

#include "lib/types.h"

typedef struct {
    s16 x, y, width, height;
} Rect;

typedef struct {
    Rect area;
    s16 step_x, step_y;
    /* The pattern of cells repeats. `pixels` is where one repeat starts in `pixel_slots`. */
    s16 repeat_width, repeat_height, corner, repeat_slots, pixels;
    s16 first_tile;
} Board;

/* In a board's steps. */
typedef struct {
    u8 across, down;
} Place;

typedef struct {
    u8 kind, style;
    u8 target; /* its tile, value, counter, entry, action or choice */
    u8 count;  /* digits, options or the longest entry; 1 aligns a value to the right */
    Rect rect;
    u16 text;
} Widget;

typedef struct {
    Rect rect;
    u8 clicks[2]; /* the actions of a left and a right click anywhere */
    u8 escape, padding;
} Form;

typedef struct {
    u16 mask, bits; /* where each starts in `tile_rows` */
    u8 width, height;
} PalmTile;

#endif
