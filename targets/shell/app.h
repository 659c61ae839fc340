/* The state of a running program, and what the shell's actions do to it. */
#ifndef APP_H
#define APP_H

#include "machine.h"
#include "screen_tables.h"

/* What kind of game is on. */
typedef struct {
    u8 note;   /* the word */
    u8 number; /* follows it, unless it is 0 */
} __attribute__((aligned(2))) Banner;

/* What the play screen shows now, so that only changes are painted. */
typedef struct {
    u8 cell[SLOTS], overlay[SLOTS]; /* CELL_WALL for a cell that must be painted again */
    u16 cursor;                     /* these four as in the state */
    u8 held, note, note_low;
    u8 board, revealed; /* as game_board and game_revealed had them */
    Banner banner;
    bool same_note;     /* or else a new one may have the same number */
    bool hidden_change; /* a counter beneath the note is out of date */
    bool valid;         /* or else everything must be painted */
} Shown;

/* Of a file that is read only at the launch. */
typedef struct {
    u32 fingerprint; /* as it was read or last saved; 0 if there was none */
    bool unread;     /* reading it failed, so it must not be replaced */
} KnownFile;

enum { SCRATCH_LONGS = (SCRATCH_SIZE > MACHINE_SCRATCH ? SCRATCH_SIZE : MACHINE_SCRATCH) / 4 };

typedef struct {
    STATE_MEMBERS /* compared with the oracle; engine/gemhex/shell/state.py declares them */
    Shown shown;
    Machine machine;
    u32 scratch[SCRATCH_LONGS];   /* a file on its way, a game's reasoning, or a note's painting */
    u32 idle_work[IDLE_ROOM / 4]; /* what `game_idle` has worked out */
    u16 hundredths;               /* of the clock's current second */
    u16 stroke_at;                /* the slot that a drag has reached */
    bool stroke_taken;            /* by the game */
    bool stroke_has_marked;       /* so that the game can undo all of it at once */
    bool overlay_blank;           /* for certain; most moves can then skip it */
    u32 fingerprint;              /* of the stored file that was last read or saved */
    u32 refused[FILE_PROGRESS + 1]; /* by FILE_: an impossible file that is not yet set aside */
    KnownFile position_file, preferences_file, progress_file;
} App;

/* The machine says where it is: on some, C has no globals. */
#ifdef APP_ADDRESS
#define app (*(App *)APP_ADDRESS(sizeof(App)))
#else
extern App app;
#endif

/* For the machine to call. */
void app_launch(u32 seed);
void app_act(u8 action);
/* For an Esc right after one that closed a dialog: it may be one too many. */
void app_act_after_escape(u8 action);
/* A GESTURE_ at this place of the play screen. Whether a drag may follow. */
bool app_point(u8 gesture, s16 x, s16 y);
/* A stroke of the secondary gesture. The second returns whether the game has taken it. */
void app_begin_stroke(u16 slot);
bool app_drag_to(u16 slot);
/* Brings the screen up to date. */
void app_present(void);

/* For the games. */
void app_play(u8 sound);
/* Shows a note at once, before work that takes long. That spoils the scratch space. */
void app_announce(u8 note);
/* A long job asks this now and then, and shows that note meanwhile. Input interrupts it. */
bool app_keep_working(u8 note);

#endif
