#include "layouts.h"
#include "lib/runtime.h"

/* A fixed hex is missing from the DARK of its numbers. Its own NEED is the surplus when the numbers
   were last all met, and its entry among the fixed hexes has these bits beside its slot. */
enum { HEX_FIXED = 0x20 };
enum { SLOT_BITS = 0x1FF, FLIPPED = 0x200, MAY_STAY = 0x400 };
_Static_assert(SLOTS <= SLOT_BITS, "an entry has room for any slot");

/* The order of the list. */
enum { INLAND, FRONTIER, SUSPECT, NUMBER };

typedef struct {
    u16 hex;   /* to flip next */
    s16 spare; /* how many others could be flipped instead; below 0 at a dead end */
} Move;

static __attribute__((noinline)) void toggle_fixed(u8 *at) {
    *at ^= HEX_FIXED;
#define TOGGLE(offset, bit, opposite) at[DARK + (offset)] ^= (opposite);
    EACH_NEIGHBOUR(TOGGLE)
}

static __attribute__((noinline)) void flip(Layouts *layouts, u16 hex) {
    Knowledge *known = &layouts->solver.known;
    u8 *at = &known->slots[hex], *laid = &layouts->laid[hex];
    u16 *end = known->alone_end;
    layouts->surplus += (*at ^= HEX_LAID) & HEX_LAID ? 1 : -1;
#define UPSET(offset, bit, opposite)                                                               \
    if (at[offset] & KNOWN_NUMBER) {                                                               \
        laid[offset] ^= (opposite);                                                                \
        QUEUE(at + (offset), hex + (offset))                                                       \
    }
    EACH_NEIGHBOUR(UPSET)
    known->alone_end = end;
}

/* Drops the numbers that are met from the queue. False if none is left. */
static bool move_for_the_tightest_number(Layouts *layouts, Move *move) {
    Knowledge *known = &layouts->solver.known;
    u16 *kept = known->alone, tightest = 0;
    move->spare = NEIGHBOURS;
    for (const u16 *each = kept; each < known->alone_end; each++) {
        u16 number = *each;
        u8 *at = &known->slots[number], helpers = layouts->laid[number];
        s8 over = bit_counts[helpers] - at[NEED];
        if (!over || !(*at & NUMBER_HEEDED)) {
            *at &= ~QUEUED_ALONE;
            continue;
        }
        *kept++ = number;
        layouts->work_left -= WORK_AN_UNMET_NUMBER;
        if (over < 0) {
            over = -over;
            helpers = ~helpers;
        }
        helpers &= at[DARK];
        s16 spare = bit_counts[helpers] - over;
        if (spare < move->spare || (spare == move->spare && number < tightest)) {
            tightest = number;
            move->spare = spare;
            move->hex = number + first_neighbours[helpers];
        }
    }
    known->alone_end = kept;
    if (tightest)
        known->slots[tightest] |= NUMBER_USED;
    return tightest;
}

/* The first hex whose flip would bring the count nearer. */
static void move_for_the_count(Layouts *layouts, Move *move) {
    const Knowledge *known = &layouts->solver.known;
    u8 wanted = layouts->surplus > 0 ? HEX_LAID : 0;
    layouts->counted = true;
    for (const u16 *each = known->pairs; each < layouts->numbers; each++) {
        layouts->work_left--;
        if ((known->slots[*each] & (HEX_FIXED | HEX_LAID)) == wanted) {
            move->hex = *each;
            move->spare = 1;
            return;
        }
    }
}

/* Flips that upset no number can be left out of any layout, which changes only its count. So those
   that leave the surplus as it was are never needed, and those that make it worse only if others
   overshoot. `low_byte` is that of the surplus before the flips, or 0. */
static bool is_a_detour(Layouts *layouts, u8 low_byte) {
    if (!low_byte)
        return false;
    s16 change = (s8)(layouts->surplus - low_byte), before = layouts->surplus - change;
    layouts->overshot |= (layouts->surplus ^ before) < 0;
    return !change || (layouts->hasty && (change ^ before) >= 0);
}

/* With no hex to flip first, the layout that is found takes the place of the old one. */
static Outcome mend(Layouts *layouts, u16 first, s32 most_work, u8 mark) {
    u8 *slots = layouts->solver.known.slots, before = 0;
    u16 *const none_fixed = layouts->solver.known.alone + MOST_HEXES, *fixed = none_fixed;
    s32 stop_at = layouts->work_left > most_work ? layouts->work_left - most_work : 0;
    Move move = {first, 0};
    Outcome outcome = GAVE_UP;
    layouts->hasty = true;
    layouts->overshot = false;
    for (;;) {
        bool just_flipped = move.spare >= 0;
        if (!just_flipped) { /* back to the last hex that may also stay as it was */
            if (fixed == none_fixed) {
                if (!layouts->hasty || !layouts->overshot)
                    return IMPOSSIBLE;
                layouts->hasty = false;
                move = (Move){first, 0};
                before = 0;
                continue;
            }
            u16 hex = *fixed & SLOT_BITS;
            if (*fixed & FLIPPED)
                flip(layouts, hex);
            if (!(*fixed & MAY_STAY)) {
                toggle_fixed(&slots[hex]);
                fixed++;
                continue;
            }
            *fixed = hex;
            before = slots[NEED + hex];
        } else if (move.hex) {
            *--fixed = move.hex | (move.spare ? FLIPPED | MAY_STAY : FLIPPED);
            slots[NEED + move.hex] = before;
            toggle_fixed(&slots[move.hex]);
            flip(layouts, move.hex);
        }
        if (layouts->work_left <= stop_at)
            break;
        layouts->work_left -= WORK_A_STEP;
        if (move_for_the_tightest_number(layouts, &move))
            continue;
        if (!layouts->surplus || !layouts->counting) {
            outcome = FITS;
            break;
        }
        move.spare = -1;
        if (!just_flipped || !is_a_detour(layouts, before))
            move_for_the_count(layouts, &move);
        before = layouts->surplus;
    }
    for (; fixed < none_fixed; fixed++) {
        u16 hex = *fixed & SLOT_BITS;
        toggle_fixed(&slots[hex]);
        if (*fixed & FLIPPED && first) {
            flip(layouts, hex);
            if (outcome == FITS)
                slots[hex] |= mark;
        }
    }
    return outcome;
}

static void list_hexes_and_numbers(Layouts *layouts, u16 suspect) {
    Knowledge *known = &layouts->solver.known;
    u16 *end = known->pairs;
    for (u8 wanted = INLAND; wanted <= NUMBER; wanted++) {
        layouts->numbers = end;
        for (u16 slot = 0; slot < SLOTS; slot++) {
            u8 *at = &known->slots[slot], kind = *at & KNOWN_FRONTIER ? FRONTIER : INLAND;
            *at &= KNOWN_NOTHING | KNOWN_NUMBER | KNOWN_MINE | KNOWN_FRONTIER;
            if (*at & KNOWN_NUMBER && at[DARK])
                kind = NUMBER;
            else if (!(*at & KNOWN_NOTHING))
                continue;
            else if (is_suspect(known, slot, suspect))
                kind = SUSPECT;
            if (kind == wanted)
                *end++ = slot;
        }
    }
    layouts->end = end;
    known->alone_end = known->alone;
    known->pairs_end = known->pairs;
}

/* One more number is heeded at a time, and the mine count last. */
bool layouts_begin(Layouts *layouts, u16 suspect) {
    Knowledge *known = &layouts->solver.known;
    list_hexes_and_numbers(layouts, suspect);
    memset(layouts->laid, 0, SLOTS);
    layouts->work_left -= WORK_TO_BEGIN;
    layouts->surplus = -known->mines_left;
    layouts->counting = false;
    for (const u16 *each = layouts->numbers; each < layouts->end; each++) {
        known->slots[*each] |= NUMBER_HEEDED;
        know_to_retry(known, *each);
        if (mend(layouts, 0, MOST_WORK, 0) != FITS)
            return false;
    }
    layouts->counting = true;
    return mend(layouts, 0, MOST_WORK, 0) == FITS;
}

Outcome layouts_try_otherwise(Layouts *layouts, u16 hex, s32 most_work, u8 mark) {
    if (layouts->work_left <= 0)
        return GAVE_UP;
    layouts_copy_bit(layouts, 0, NUMBER_USED);
    layouts->counted = false;
    return mend(layouts, hex, most_work, mark);
}

u16 layouts_copy_bit(Layouts *layouts, u8 from, u8 to) {
    u16 count = 0;
    const u16 *each = layouts->numbers, *end = layouts->end;
    layouts->work_left -= end - each;
    while (each < end) {
        u8 *at = &layouts->solver.known.slots[*each++];
        *at &= ~to;
        if (*at & from) {
            *at |= to;
            count++;
        }
    }
    return count;
}
