/* The twin of text/lexer.py, for the languages whose lexemes all have plain delimiters. */

#ifndef MSGLINT_SEGMENTS_H
#define MSGLINT_SEGMENTS_H

#include "array.h"

/* The segments of a text: by turns, what lies between lexemes, and a lexeme. */
typedef struct {
    Text text;
    ARRAY_OF(Py_ssize_t) starts; /* One for each segment, and then the end of the text. */
    Bytes forms;
} Segments;

static inline Py_ssize_t
segment_count(const Segments *segments)
{
    return segments->forms.count;
}

static inline Text
segment_at(const Segments *segments, Py_ssize_t index)
{
    return slice(segments->text, AT(&segments->starts, index), AT(&segments->starts, index + 1));
}

/* The index of the segment that holds an offset. */
Py_ssize_t segment_index(const Segments *segments, Py_ssize_t offset);

/* `lexing` is what `lexer.lexing_of` gives. */
bool cut_segments(Segments *segments, PyObject *lexing);

/* Take the starts and the forms that Python has found. */
bool take_segments(Segments *segments, PyObject *starts_and_forms);

void segments_free(Segments *segments);

#endif
