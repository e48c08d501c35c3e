/* The twin of pure/lookalikes.py. */

#ifndef MSGLINT_LOOKALIKES_H
#define MSGLINT_LOOKALIKES_H

#include "words.h"

/* What `Reading.lookalikes` in text/reading.py describes. */
PyObject *find_lookalikes(const Words *words, Vocabulary *vocabulary);

typedef ARRAY_OF(Text) Texts;

bool add_pair(PyObject *found, Text rare, Text frequent);

/* The set of each rare text with each frequent one that is one slip from it. */
PyObject *pairs_one_slip_apart(const Texts *rare, const Texts *frequent);

#endif
