#include "search.h"

enum { NO_PROOF = 0xFFFF };

/* Leaves out each number of the proof just found in turn, for good if the rest will do. Those that
   remain are heeded. Says whether the proof needs the mine count. */
static bool heed_fewest_numbers(Layouts *layouts, u16 hex, s32 allowance) {
    bool counted = layouts->counted;
    layouts_copy_bit(layouts, NUMBER_USED, NUMBER_HEEDED);
    for (const u16 *each = layouts->numbers; each < layouts->end; each++) {
        u8 *at = &layouts->solver.known.slots[*each];
        if (!(*at & NUMBER_HEEDED))
            continue;
        *at &= ~NUMBER_HEEDED;
        if (layouts_try_otherwise(layouts, hex, allowance, 0) == IMPOSSIBLE) {
            counted = layouts->counted;
            layouts_copy_bit(layouts, NUMBER_USED, NUMBER_HEEDED);
        } else {
            *at |= NUMBER_HEEDED;
        }
    }
    return counted;
}

Finding search(Layouts *layouts, u16 suspect, bool safe_only, Proof *proof) {
    Knowledge *known = &layouts->solver.known;
    if (!layouts_begin(layouts, suspect))
        return FOUND_NOTHING;
    u16 shortest = NO_PROOF;
    for (s32 allowance = FIRST_ALLOWANCE;; allowance *= ALLOWANCE_GROWTH) {
        Finding finding = FOUND_GUESS;
        u8 inland_tried = 0; /* a bit for a safe hex, and one for a mine */
        for (const u16 *each = layouts->numbers; each > known->pairs;) {
            u16 hex = *--each;
            bool is_mine = known->slots[hex] & HEX_LAID;
            bool is_no_news = is_mine && is_suspect(known, hex, suspect);
            if (known->slots[hex] & HEX_UNPROVABLE || (safe_only && is_mine && !is_no_news))
                continue;
            if (!(known->slots[hex] & KNOWN_FRONTIER)) { /* these are all alike */
                if (inland_tried & 1 << is_mine)
                    continue;
                inland_tried |= 1 << is_mine;
            }
            Outcome outcome = layouts_try_otherwise(layouts, hex, allowance, HEX_UNPROVABLE);
            if (outcome == GAVE_UP)
                finding = FOUND_NOTHING;
            if (outcome != IMPOSSIBLE)
                continue;
            if (is_no_news) {
                know_mine(known, hex);
                return FOUND_SUSPECT;
            }
            /* The mine count weighs as much as a number. Of equals, a safe hex is preferred. */
            bool counted = heed_fewest_numbers(layouts, hex, allowance);
            u16 numbers = layouts_copy_bit(layouts, NUMBER_HEEDED, NUMBER_USED);
            u16 length = 2 * (numbers + counted) + is_mine;
            if (length < shortest) {
                shortest = length;
                *proof = (Proof){hex, is_mine, counted};
                layouts_copy_bit(layouts, NUMBER_HEEDED, NUMBER_IN_PROOF);
            }
            layouts_copy_bit(layouts, KNOWN_NUMBER, NUMBER_HEEDED);
        }
        if (shortest != NO_PROOF)
            return FOUND_PROOF;
        if (finding == FOUND_GUESS || layouts->work_left <= 0)
            return finding;
    }
}
