/* The hint and the verdict, from the results, the number of gems and the marks alone. */
#ifndef HINTS_H
#define HINTS_H

#include "search.h"

/* Returns a FINDING_. `signs` is SLOTS bytes, zeroed by the caller. It gets ADVICE_GEM and
   ADVICE_EMPTY on squares, and ADVICE_PROOF and ADVICE_FIRE on lasers. */
u8 gem_advise(const GemHunt *game, KeepGoing keep_going, u8 *signs);

/* Did the results prove the winning marks? Returns a PROOF_. If it is PROOF_LUCKY, `other` gets a
   layout that fits them and is no twin: MOST_GEMS slots, ascending and padded with zeros. */
u8 gem_judge(const GemHunt *game, KeepGoing keep_going, u8 *other);

#endif
