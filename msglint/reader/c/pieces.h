/* The twin of syntax/lexer.py, for the languages whose pieces all have plain delimiters. */

#ifndef MSGLINT_PIECES_H
#define MSGLINT_PIECES_H

#include "array.h"

/* The parts of a text: by turns, what lies between pieces, and a piece. */
typedef struct {
    Text text;
    ARRAY_OF(Py_ssize_t) starts; /* One for each part, and then the end of the text. */
    Bytes forms;
} Pieces;

static inline Py_ssize_t
part_count(const Pieces *pieces)
{
    return pieces->forms.count;
}

static inline Text
part_at(const Pieces *pieces, Py_ssize_t index)
{
    return slice(pieces->text, AT(&pieces->starts, index), AT(&pieces->starts, index + 1));
}

/* The index of the part that holds an offset. */
Py_ssize_t part_index(const Pieces *pieces, Py_ssize_t offset);

/* `lexing` is what `lexer.lexing_of` gives. */
bool cut_pieces(Pieces *pieces, PyObject *lexing);

/* Take the starts and the forms that Python has found. */
bool take_pieces(Pieces *pieces, PyObject *starts_and_forms);

void pieces_free(Pieces *pieces);

#endif
