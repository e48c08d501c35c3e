#include "table.h"

#define CRC_POLYNOMIAL 0xEDB88320u
#define LONGEST_SCAN 96
#define MOST_DIGITS 9

static Py_ssize_t
bucket_start(const Table *table, size_t bucket)
{
    size_t offset = number_at(table->content, bucket);
    return (Py_ssize_t)Py_MIN(offset, (size_t)table->content.size);
}

bool
table_open(Table *table, PyObject *content)
{
    if (PyObject_GetBuffer(content, &table->buffer, PyBUF_SIMPLE) < 0) {
        return false;
    }
    table->content = (Text){table->buffer.buf, table->buffer.len};
    Py_ssize_t end = bucket_start(table, TABLE_BUCKETS);
    if (end < TABLE_HEADER_BYTES || end >= table->content.size) {
        PyErr_SetString(PyExc_ValueError, "a compiled table is cut short");
        return false;
    }
    table->appendix = slice(table->content, end + 1, table->content.size);
    for (uint32_t value = 0; value < 256; value++) {
        uint32_t crc = value;
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc >> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
        }
        table->crc_of_byte[value] = crc;
    }
    return true;
}

void
table_close(Table *table)
{
    PyBuffer_Release(&table->buffer);
}

static size_t
bucket_of(const Table *table, Text needle)
{
    uint32_t crc = 0xFFFFFFFFu;
    for (Py_ssize_t i = 0; i < needle.size && i < TABLE_HASHED_BYTES; i++) {
        crc = table->crc_of_byte[(crc ^ needle.bytes[i]) & 0xFF] ^ (crc >> 8);
    }
    return ~crc % TABLE_BUCKETS;
}

void
start_lookup(Lookup *lookup, const Table *table, const char *mark, Text word)
{
    Text prefix = text_of_string(mark);
    assert(prefix.size <= LONGEST_MARK && word.size <= READING_LONGEST_WORD);
    lookup->size = prefix.size + word.size + 2;
    lookup->needle[0] = '\n';
    memcpy(lookup->needle + 1, prefix.bytes, prefix.size);
    memcpy(lookup->needle + 1 + prefix.size, word.bytes, word.size);
    lookup->needle[lookup->size - 1] = '\t';

    size_t bucket = bucket_of(table, (Text){lookup->needle, lookup->size});
    Py_ssize_t end = bucket_start(table, bucket + 1);
    lookup->entries = slice(table->content, Py_MIN(bucket_start(table, bucket), end), end);
    PREFETCH(lookup->entries.bytes);
}

/* A bucket's entries are in order, and those of a common prefix are many. */
static Text
narrowed(Text entries, Text needle)
{
    while (entries.size > LONGEST_SCAN) {
        Py_ssize_t middle = find_char(entries, entries.size / 2, '\n');
        if (middle == entries.size) {
            break;
        }
        int order = memcmp(entries.bytes + middle, needle.bytes, Py_MIN(needle.size, entries.size - middle));
        entries = order > 0 ? slice(entries, 0, middle) : slice(entries, middle, entries.size);
    }
    return entries;
}

Text
finish_lookup(const Lookup *lookup)
{
    Text needle = {lookup->needle, lookup->size};
    Text entries = narrowed(lookup->entries, needle);
    Py_ssize_t at = 0;
    while (at < entries.size) {
        Text entry = slice(entries, at, find_char(entries, at + 1, '\n'));
        if (has_text_at(entry, 0, needle)) {
            return slice(entry, needle.size, entry.size);
        }
        at += entry.size;
    }
    return text_of_string("");
}

Text
table_get(const Table *table, const char *mark, Text word)
{
    Lookup lookup;
    start_lookup(&lookup, table, mark, word);
    return finish_lookup(&lookup);
}

uint32_t
parse_number(Text digits)
{
    uint32_t number = 0;
    for (Py_ssize_t i = 0; i < MOST_DIGITS && is_digit(char_at(digits, i)); i++) {
        number = 10 * number + (digits.bytes[i] - '0');
    }
    return number;
}
