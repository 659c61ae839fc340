#include "fields.h"
#include "runtime.h"
#include "text.h"

enum { SIZE_BYTES = 2, NUMBER_BYTES = 4 };

void write_byte(Writer *writer, u8 byte) {
    if (writer->at < writer->end)
        *writer->at++ = byte;
    else
        writer->overflowed = true;
}

static void write_characters(Writer *writer, const char *text) {
    while (*text)
        write_byte(writer, *text++);
}

u8 *write_begin(Writer *writer, const char *name) {
    write_byte(writer, text_length(name));
    write_characters(writer, name);
    for (int count = 0; count < SIZE_BYTES; count++)
        write_byte(writer, 0);
    return writer->at;
}

void write_end(Writer *writer, u8 *begun) {
    u16 size = writer->at - begun;
    begun[-2] = size >> 8;
    begun[-1] = size;
}

void write_number(Writer *writer, const char *name, u32 number) {
    u8 *begun = write_begin(writer, name);
    for (int shift = 8 * (NUMBER_BYTES - 1); shift >= 0; shift -= 8)
        write_byte(writer, number >> shift);
    write_end(writer, begun);
}

void write_text(Writer *writer, const char *name, const char *text) {
    u8 *begun = write_begin(writer, name);
    write_characters(writer, text);
    write_end(writer, begun);
}

bool require(const Reader *reader, bool possible) {
    if (!possible)
        *reader->possible = false;
    return *reader->possible;
}

static Reader nothing(const Reader *reader) {
    return (Reader){NULL, NULL, reader->possible};
}

/* Takes the first field off `rest`. False if no whole one is there. */
static bool take_field(Reader *rest, Reader *name, Reader *data) {
    u16 left = read_size(rest);
    if (!left || left < 1 + *rest->at + SIZE_BYTES)
        return false;
    const u8 *size_at = rest->at + 1 + *rest->at, *start = size_at + SIZE_BYTES;
    u16 size = size_at[0] << 8 | size_at[1];
    if (size > rest->end - start)
        return false;
    *name = (Reader){rest->at + 1, size_at, rest->possible};
    *data = (Reader){start, start + size, rest->possible};
    rest->at = data->end;
    return true;
}

Reader read_as_group(Reader data) {
    Reader rest = data, name, field;
    while (take_field(&rest, &name, &field))
        ;
    return require(&data, !read_size(&rest)) ? data : nothing(&data);
}

bool read_equals(const Reader *data, const char *text) {
    for (const u8 *at = data->at; at < data->end; at++, text++)
        if (!*text || *at != (u8)*text)
            return false;
    return !*text;
}

Reader read_next(Reader *rest, const char *name) {
    Reader found, data;
    while (take_field(rest, &found, &data))
        if (read_equals(&found, name))
            return data;
    return nothing(rest);
}

Reader read_data(const Reader *group, const char *name) {
    Reader rest = *group;
    return read_next(&rest, name);
}

Reader read_group(const Reader *group, const char *name) {
    return read_as_group(read_data(group, name));
}

const u8 *read_sized(const Reader *group, const char *name, u16 size) {
    Reader data = read_data(group, name);
    return require(group, read_size(&data) == size) ? data.at : NULL;
}

u32 read_number(const Reader *group, const char *name, u32 highest, u32 missing) {
    Reader data = read_data(group, name);
    if (!data.at || !require(group, read_size(&data) == NUMBER_BYTES))
        return missing;
    u32 number = 0;
    while (data.at < data.end)
        number = number << 8 | *data.at++;
    return require(group, number <= highest) ? number : missing;
}

bool read_flag(const Reader *group, const char *name) {
    return read_number(group, name, 1, 0);
}

void read_text(const Reader *group, const char *name, char *text, u16 longest) {
    Reader data = read_data(group, name);
    memset(text, 0, longest + 1);
    if (!require(group, read_size(&data) <= longest))
        return;
    for (; data.at < data.end; data.at++) {
        require(group, text_is_typable(*data.at));
        *text++ = *data.at;
    }
}

char legend_letter(const Legend *legend, u8 bits) {
    while (legend->letter && legend->bits != bits)
        legend++;
    return legend->letter;
}

u8 legend_bits(const Reader *reader, const Legend *legend, char letter) {
    while (legend->letter && legend->letter != letter)
        legend++;
    require(reader, legend->letter);
    return legend->bits;
}

void write_bytes(Writer *writer, const char *name, const u8 *bytes, u16 count) {
    u8 *field = write_begin(writer, name);
    while (count--)
        write_byte(writer, *bytes++);
    write_end(writer, field);
}

void read_bytes(const Reader *group, const char *name, u8 *bytes, u16 count, u8 highest) {
    const u8 *from = read_data(group, name).at ? read_sized(group, name, count) : NULL;
    while (from && count--)
        require(group, (*bytes++ = *from++) <= highest);
}
