/* The payload of a stored file: named fields, which a reader may lack or not know. A field is a
   name, and data: a number, a text, bytes, or a group of further fields. */
#ifndef FIELDS_H
#define FIELDS_H

#include "types.h"

#define ANY_NUMBER 0xFFFFFFFFu

typedef struct {
    u8 *at, *end;    /* the room that is left */
    bool overflowed; /* something did not fit, so the whole is useless */
} Writer;

/* Between these two go the field's bytes, or the fields of a group. */
u8 *write_begin(Writer *writer, const char *name);
void write_end(Writer *writer, u8 *begun);
void write_byte(Writer *writer, u8 byte);
void write_number(Writer *writer, const char *name, u32 number);
void write_bytes(Writer *writer, const char *name, const u8 *bytes, u16 count);
void write_text(Writer *writer, const char *name, const char *text);

/* After a fault, reading goes on with harmless values, so a caller checks only at the end. */
typedef struct {
    const u8 *at, *end; /* the data; both are NULL for a field that is missing */
    bool *possible;     /* turns false at anything that no game could have written */
} Reader;

static inline u16 read_size(const Reader *data) {
    return data->end - data->at;
}

/* Returns whether all has been possible so far. */
bool require(const Reader *reader, bool possible);
/* The same data, once it has proved to be whole fields. The functions below need that. */
Reader read_as_group(Reader data);
/* The next field of this name. `rest` moves past it. */
Reader read_next(Reader *rest, const char *name);
/* Of namesakes, the first counts. */
Reader read_data(const Reader *group, const char *name);
Reader read_group(const Reader *group, const char *name);
/* NULL unless it has just this size. */
const u8 *read_sized(const Reader *group, const char *name, u16 size);
u32 read_number(const Reader *group, const char *name, u32 highest, u32 missing);
bool read_flag(const Reader *group, const char *name);
/* Leaves them as they are if the field is missing. */
void read_bytes(const Reader *group, const char *name, u8 *bytes, u16 count, u8 highest);
/* Fills `text`, which has room for a NUL more, and pads it with NULs. */
void read_text(const Reader *group, const char *name, char *text, u16 longest);
/* Whether the data are this text. */
bool read_equals(const Reader *data, const char *text);

/* A letter that stands for some bits of a cell. A legend ends with the letter 0. */
typedef struct {
    char letter;
    u8 bits;
} Legend;

char legend_letter(const Legend *legend, u8 bits);
u8 legend_bits(const Reader *reader, const Legend *legend, char letter);

#endif
