/* The twin of pure/words.py: split a text into words, count them, and keep their places. */

#ifndef MSGLINT_WORDS_H
#define MSGLINT_WORDS_H

#include "vocabulary.h"

typedef struct {
    Py_ssize_t start;
    Py_ssize_t end;
} Span;

typedef ARRAY_OF(Span) Spans;

typedef struct {
    int32_t word;
    int32_t count;
    int32_t last_place;
    bool is_checked; /* Whether it stands in one of the spans. */
    byte walks;      /* How often its places have been searched. */
    Text *sorted;    /* After many, the text at each place, in order. */
} Use;

typedef struct {
    int32_t start;
    int32_t earlier_place; /* Of the same word, or NONE. */
} Place;

typedef struct {
    ARRAY_OF(Use) uses;
    ARRAY_OF(Place) places;
} Words;

bool count_words(Words *words, Vocabulary *vocabulary, Text text, const Spans *spans);

/* Each word of the vocabulary points at its use in one text. This makes that text this one. */
void point_at_uses(const Words *words, Vocabulary *vocabulary);

/* NULL if the text lacks the word. This and the places need the words pointed at. */
Use *find_use(const Words *words, const Vocabulary *vocabulary, Text word);

/* These give what `Reading` in text/reading.py describes. */
PyObject *distinct_words(const Words *words, const Vocabulary *vocabulary);
PyObject *unknown_words(const Words *words, Vocabulary *vocabulary, bool with_dismissed);
void dismiss_words(const Words *words, Vocabulary *vocabulary, PyObject *suspects);
PyObject *places_of_word(const Words *words, const Vocabulary *vocabulary, Text word);
PyObject *places_of_text(Words *words, const Vocabulary *vocabulary, Text text, Text wanted, bool is_alone);

void words_free(Words *words);

#endif
