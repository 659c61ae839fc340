/* The elements of the generated tables that the shell uses. */
#ifndef SCREEN_TYPES_H
#define SCREEN_TYPES_H

#include "lib/types.h"

typedef struct {
    s16 x, y, width, height;
} Rect;

/* Its cells make a pattern that repeats, every row or every two. */
typedef struct {
    Rect area;                       /* around all its cells */
    s16 step_x, step_y;              /* what a Place counts in */
    s16 repeat_width, repeat_height; /* the size of one repeat */
    s16 corner;                      /* the slot at the top left */
    s16 repeat_slots;                /* from one repeat's slot to that of the one below */
    s16 pixels;                      /* where its repeat starts in `pixel_slots` */
    s16 first_tile;                  /* of its sheet */
} Board;

/* Where a slot is, in its board's steps. */
typedef struct {
    u8 across, down;
} Place;

typedef struct {
    u8 kind;    /* a KIND_ */
    u8 style;   /* a STYLE_ */
    u8 target;  /* its tile, value, counter, entry, action or choice */
    u8 count;   /* of its digits, options, rows or characters */
    Rect rect;  /* in a native form, from the form's corner */
    u16 text;   /* where its lines or its options start in `texts`; or a value's first row */
    u8 padding; /* a PADDING_, for a counter or a value */
    u8 object;  /* in a native form, the index of its first object */
} Widget;

typedef struct {
    Rect rect;    /* with its shadow */
    u8 clicks[2]; /* the actions of a left and a right click anywhere */
    u8 escape;    /* the action of Esc */
} Form;

/* Of one bit a pixel, and at most 16 wide. */
typedef struct {
    u16 mask, bits; /* where each starts in `tile_rows` */
    u8 width, height;
} MaskedTile;

typedef struct {
    char ending[4]; /* of its name */
    u16 version;    /* that we write, and the newest that we read */
} FileFormat;

#endif
