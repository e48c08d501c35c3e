/* Slices of text, and classes of characters. A text has one byte a character: see text/characters.py. */

#ifndef MSGLINT_TEXT_H
#define MSGLINT_TEXT_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "constants.h" /* tools/c_module.py writes it from the Python modules. */

typedef unsigned char byte;

typedef struct {
    const byte *bytes;
    Py_ssize_t size;
} Text;

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) (void)(address)
#endif

/* What lies outside every text. It is in no class of characters. */
#define OUTSIDE (-1)

static inline Text
text_of_string(const char *string)
{
    return (Text){(const byte *)string, (Py_ssize_t)strlen(string)};
}

static inline Text
text_of_bytes(PyObject *bytes)
{
    assert(PyBytes_Check(bytes));
    return (Text){(const byte *)PyBytes_AS_STRING(bytes), PyBytes_GET_SIZE(bytes)};
}

static inline Text
slice(Text text, Py_ssize_t start, Py_ssize_t end)
{
    assert(0 <= start && start <= end && end <= text.size);
    return (Text){text.bytes + start, end - start};
}

static inline int
char_at(Text text, Py_ssize_t at)
{
    return (size_t)at < (size_t)text.size ? text.bytes[at] : OUTSIDE;
}

static inline int
last_char(Text text)
{
    return char_at(text, text.size - 1);
}

static inline bool
is_lower(int c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool
is_upper(int c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool
is_letter(int c)
{
    return is_lower(c | ('a' - 'A')); /* Letter case is that one bit. */
}

static inline bool
is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool
is_other_letter(int c)
{
    return c == CHARACTERS_LETTER || c == CHARACTERS_CAPITAL;
}

/* As `\w` is in a regular expression. */
static inline bool
is_word_char(int c)
{
    return WORD_FLAGS[(byte)c] == '1';
}

static inline bool
is_blank(int c)
{
    return c == ' ' || c == '\t';
}

static inline bool
is_space(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == CHARACTERS_SPACE;
}

static inline bool
is_apostrophe(int c)
{
    return c == '\'' || c == CHARACTERS_APOSTROPHE;
}

static inline bool
is_one_of(int c, const char *choices)
{
    size_t count = strlen(choices); /* For a literal, compilers know it and unroll the loop. */
    for (size_t i = 0; i < count; i++) {
        if (c == choices[i]) {
            return true;
        }
    }
    return false;
}

/* In lower case, and with the plain apostrophe. */
static inline byte
folded(byte c)
{
    if (c == CHARACTERS_APOSTROPHE) {
        return '\'';
    }
    return is_upper(c) ? c + ('a' - 'A') : c;
}

/* The end of the run of one class of characters that starts at an offset. */
static inline Py_ssize_t
skip(Text text, Py_ssize_t at, bool (*is_wanted)(int))
{
    assert(at >= 0);
    while (at < text.size && is_wanted(text.bytes[at])) {
        at++;
    }
    return at;
}

/* The same, for at most `most` of the `choices`. */
static inline Py_ssize_t
skip_some(Text text, Py_ssize_t at, const char *choices, Py_ssize_t most)
{
    Py_ssize_t limit = at + most;
    while (at < limit && is_one_of(char_at(text, at), choices)) {
        at++;
    }
    return at;
}

static inline bool
has_text_at(Text text, Py_ssize_t at, Text part)
{
    if (at < 0 || at > text.size - part.size) {
        return false;
    }
    for (Py_ssize_t i = 0; i < part.size; i++) {
        if (text.bytes[at + i] != part.bytes[i]) {
            return false;
        }
    }
    return true;
}

static inline bool
has_at(Text text, Py_ssize_t at, const char *part)
{
    return has_text_at(text, at, text_of_string(part));
}

static inline bool
ends_with(Text text, Text end)
{
    return has_text_at(text, text.size - end.size, end);
}

static inline bool
equals(Text text, Text other)
{
    return text.size == other.size && has_text_at(text, 0, other);
}

/* The offset of the next `c`, or else the end of the text. */
static inline Py_ssize_t
find_char(Text text, Py_ssize_t at, byte c)
{
    assert(0 <= at && at <= text.size);
    const byte *found = memchr(text.bytes + at, c, text.size - at);
    return found ? found - text.bytes : text.size;
}

static inline bool
contains(Text text, byte c)
{
    return find_char(text, 0, c) < text.size;
}

static inline Text
strip_end(Text text, const char *choices)
{
    while (is_one_of(last_char(text), choices)) {
        text.size--;
    }
    return text;
}

static inline Text
strip(Text text, const char *choices)
{
    Py_ssize_t start = skip_some(text, 0, choices, text.size);
    return strip_end(slice(text, start, text.size), choices);
}

/* The end of `\n`, `\r`, `\t` or a terminal's colour code, or else `start`. */
static inline Py_ssize_t
escape_end(Text text, Py_ssize_t start)
{
    static const char *const colour_openings[] = READING_COLOUR_OPENINGS;
    if (char_at(text, start) != '\\') {
        return start;
    }
    if (is_one_of(char_at(text, start + 1), "nrt")) {
        return start + 2;
    }
    for (size_t index = 0; index < sizeof colour_openings / sizeof *colour_openings; index++) {
        if (has_at(text, start, colour_openings[index])) {
            Py_ssize_t numbers = start + (Py_ssize_t)strlen(colour_openings[index]);
            Py_ssize_t last = skip_some(text, numbers, READING_COLOUR_NUMBERS, READING_MOST_COLOUR_NUMBERS);
            return char_at(text, last) == 'm' ? last + 1 : start;
        }
    }
    return start;
}

#endif
