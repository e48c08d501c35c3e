/* The mapped tables of lexicon/hash_table.py. One may be damaged, so every offset in it is checked. */

#ifndef MSGLINT_TABLE_H
#define MSGLINT_TABLE_H

#include "text.h"

typedef struct {
    Py_buffer buffer;
    Text content;
    Text appendix;
    uint32_t crc_of_byte[256];
} Table;

bool table_open(Table *table, PyObject *content);
void table_close(Table *table);

/* The value of the key that is `mark` and then `word`. It is empty if there is none. */
Text table_get(const Table *table, const char *mark, Text word);

#define LONGEST_MARK 16

/* The same in two steps. If several are started before any is finished, they wait for memory together. */
typedef struct {
    byte needle[LONGEST_MARK + READING_LONGEST_WORD + 2];
    Py_ssize_t size;
    Text entries;
} Lookup;

void start_lookup(Lookup *lookup, const Table *table, const char *mark, Text word);
Text finish_lookup(const Lookup *lookup);

/* The number that a text starts with, which is at most a billion. */
uint32_t parse_number(Text digits);

/* A number of an array of little-endian ones. Past the end they are all 0. */
static inline uint32_t
number_at(Text numbers, size_t index)
{
    if (index >= (size_t)numbers.size / 4) {
        return 0;
    }
    const byte *at = numbers.bytes + 4 * index;
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* Two such numbers as one. */
static inline uint64_t
bits_at(const byte *at)
{
    Text numbers = {at, 8};
    return number_at(numbers, 0) | (uint64_t)number_at(numbers, 1) << 32;
}

#endif
