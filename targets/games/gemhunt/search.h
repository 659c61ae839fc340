/* Finds layouts that fit the results on the lasers. It never looks at the hidden gems.

   A beam is followed as if every open square were empty. If it then ends in the wrong place, one
   of the open squares that it met holds a gem, and the search tries each. It always takes the beam
   that leaves the fewest to try. Work is counted in steps, exactly as search.py counts it. */
#ifndef SEARCH_H
#define SEARCH_H

#include "rules.h"

/* Asked every STEPS_BETWEEN_CALLS whether to go on. */
typedef bool (*KeepGoing)(void);

/* The sum of the two beside a beam tells how many are open, and how many are gems. */
enum { SLOT_EMPTY = 0, SLOT_OPEN = 1, SLOT_BORDER = 8, SLOT_GEM = 32 };
enum { SEARCH_FOUND, SEARCH_EXHAUSTED, SEARCH_GAVE_UP };
enum { FIRST_SQUARE = SIDE + 3, LAST_SQUARE = SLOTS - 1 - FIRST_SQUARE };
/* On the trail: a gem is yet to be tried on this square. */
enum { TRY_GEM = 0x80 };

typedef struct {
    _Alignas(2) u8 laser;
    u8 exit;
} Result;

typedef struct {
    u16 count;
    u16 used; /* layouts must fit this many, from the front */
    Result list[LASERS];
} Results;

typedef struct {
    u8 board[SLOTS];
    u8 trail[SIDE * SIDE]; /* the squares decided, in order */
    u8 *top;
    u8 *free; /* from here to the top, any square could hold a gem of the last layout instead */
    Results results;
    /* By gems left: the beam along which the next one is tried, or zeros if every result fits. */
    Result mending[MOST_GEMS + 1];
    u32 steps, limit, next_call;
    KeepGoing keep_going;
    u16 allowed;
    u16 choices; /* of the last beam followed */
    u8 gems, left, scatter;
    bool interrupted;
} Search;

void search_init(Search *search, const GemHunt *game, KeepGoing keep_going);
/* Leaves open all but the squares on the edge that a result in use shows to be empty. */
void search_clear(Search *search);

/* Looks for a layout, with that content in the square unless the square is 0. If any results are
   `allowed`, it must fit the unused ones too. Each comes into use only when nothing else rules a
   layout out, and the search gives up if it needs more than that. Returns a SEARCH_. */
u8 search_first(Search *search, u8 square, u8 content, u16 allowed);
/* After a layout was found, looks for another. */
u8 search_next(Search *search);
/* Moves a gem of the layout to that square, if the results in use then still fit. */
bool search_move_a_gem(Search *search, u8 *layout, u8 square);

/* Of the layout that was found: where a beam leaves, and its MOST_GEMS slots, ascending and
   padded with zeros. */
u8 search_exit(Search *search, u8 laser);
void search_layout(const Search *search, u8 *layout);

/* The results between the two places close up. */
void search_move_result(Search *search, u16 from, u16 to);

static inline bool search_stopped(const Search *search) {
    return search->interrupted || search->steps >= search->limit;
}

#endif
