/* The state of a running game, and what the actions of both games do to it. */
#ifndef APP_H
#define APP_H

#include "machine.h"
#include "screen_tables.h"
#ifdef GAME_HEXMINES
#include "games/hexmines/solver.h"
#endif

/* A stored file: this, the payload, and a checksum. */
typedef struct {
    u32 magic;
    u8 game, kind;
    u16 version, size;
} FileHeader;

/* What the play screen shows now, so that only changes are painted. */
typedef struct {
    u8 cell[SLOTS], overlay[SLOTS];
    u16 cursor;
    u8 held, board, revealed, note, note_low;
    bool valid;
} Shown;

typedef struct {
    Saved saved; /* these two are compared with the oracle */
    Live live;
    Shown shown;
    Machine machine;
    union {
        /* A word more than the largest file, to notice a longer one. */
        u16 file[(sizeof(FileHeader) + sizeof(Saved)) / 2 + 2];
#ifdef GAME_HEXMINES
        Solver solver;
#endif
    } scratch;
    u16 hundredths;
    bool game_unread; /* reading the saved game failed at the launch, so it must not be replaced */
    bool overlay_blank; /* for certain; most moves can then skip it */
} App;

_Static_assert(sizeof(Saved) >= sizeof(ScoreTable), "the saved game is the largest file");

#ifdef MACHINE_PALM
/* Palm OS puts a program's globals just below A5. */
register u8 *globals_end __asm__("a5");
#define app (*(App *)(globals_end - sizeof(App)))
#else
extern App app;
#endif
#define desk (app.saved.desk)

/* For the machine to call. */
void app_launch(u32 luck);
void app_act(u8 action);
/* Brings the screen up to date. */
void app_present(void);

/* For the games. */
void app_play(u8 sound);

#endif
