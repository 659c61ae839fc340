/* The fields of the stored files. docs/formats.md lists them. */
#ifndef CONTENTS_H
#define CONTENTS_H

#include "app.h"
#include "store.h"

/* These read into `app`. After an impossible payload, that part must be read again or cleared. */
Accept accept_table, accept_preferences, accept_position;

void default_preferences(void);
void clear_position(void);

/* Only with HAS_BOOK. */
void write_progress(Writer *writer);
Accept accept_progress;
void default_progress(void);

void write_table(Writer *writer, const ScoreTable *table);
void write_preferences(Writer *writer);
void write_position(Writer *writer);

#endif
