/* The twin of pure/lookalikes.py. */

#ifndef MSGLINT_LOOKALIKES_H
#define MSGLINT_LOOKALIKES_H

#include "words.h"

/* What `Reading.lookalikes` in text/reading.py describes. */
PyObject *find_lookalikes(const Words *words, Vocabulary *vocabulary);

#endif
