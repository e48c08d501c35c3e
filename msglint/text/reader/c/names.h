/* The twin of pure/names.py: count the names of several words, and take a text's fingerprint. */

#ifndef MSGLINT_NAMES_H
#define MSGLINT_NAMES_H

#include "segments.h"
#include "words.h"

typedef struct {
    Text text; /* Where it first stands. */
    uint32_t hash;
    int32_t count;
} Name;

typedef ARRAY_OF(Name) Names;

bool count_names(Names *names, Text text);

/* These give what `Reading` in text/reading.py describes. */
PyObject *find_stray_names(const Names *names, const Segments *segments, const Spans *spans,
                           const Table *lexicon);
PyObject *take_fingerprint(const Names *names, const Words *words, const Vocabulary *vocabulary);
PyObject *find_hashes(Text fingerprints, PyObject *wanted);

#endif
