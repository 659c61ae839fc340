/* Asks for a hint or a verdict, and interrupts the search after a given number of calls. */
#include "games/gemhunt/hints.h"

/* At a fixed address, because a program for the Palm can have no variables of its own. */
typedef struct {
    u16 judging, patience, calls, answer;
    u8 signs[SLOTS];
    GemHunt game;
} Exchange;

#define EXCHANGE ((Exchange *)0x10000)

static bool keep_going(void) {
    return EXCHANGE->calls++ < EXCHANGE->patience;
}

void ask(void) {
    Exchange *exchange = EXCHANGE;
    exchange->answer = exchange->judging ? gem_judge(&exchange->game, keep_going, exchange->signs)
                                         : gem_advise(&exchange->game, keep_going, exchange->signs);
}
