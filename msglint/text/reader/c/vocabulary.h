/* Every word that a reader has met, with what the tables say of it. Each is looked up once. */

#ifndef MSGLINT_VOCABULARY_H
#define MSGLINT_VOCABULARY_H

#include "interner.h"
#include "table.h"

typedef uint32_t Row; /* Where a word's row starts in the table of patterns. */

typedef struct {
    int32_t use;       /* Its place among the uses of the last text that had it. */
    Row row;           /* 0 until a token needs it. */
    bool is_looked_up; /* Most words of a changed file are on no checked line, and never are. */
    bool is_known;
    bool is_english;
    bool is_common;
    bool is_dismissed;
    uint32_t hash;        /* As a fingerprint has it. */
    PyObject *string;     /* NULL until Python needs it, */
    PyObject *neighbours; /* as this is. */
} Word;

typedef struct {
    Table lexicon;
    Table patterns;
    Interner interner;
    ARRAY_OF(Word) words;      /* By the interner's numbers. */
    uint32_t pattern_set_size; /* In numbers, as text/reader/patterns.py describes. */
    uint32_t row_size;
    Row edge_row;
    Row repeat_row;
    Row tight_row;
    Row joint_row;
    Row value_rows[256]; /* For values and quotations, by their first character after any quotes. */
    Row name_rows[256];  /* For names such as `setUp`, by their first character. */
} Vocabulary;

bool vocabulary_open(Vocabulary *vocabulary, PyObject *lexicon, PyObject *patterns);
void vocabulary_close(Vocabulary *vocabulary);

int32_t vocabulary_add(Vocabulary *vocabulary, const Key *key);

/* A word's number, or NONE with an exception set. */
static inline int32_t
word_number(Vocabulary *vocabulary, const Key *key)
{
    int32_t number = interner_find(&vocabulary->interner, key);
    return number == NONE ? vocabulary_add(vocabulary, key) : number;
}

void look_up_word(const Vocabulary *vocabulary, int32_t number);

/* With what the lexicon says of it. */
static inline const Word *
word_at(const Vocabulary *vocabulary, int32_t number)
{
    const Word *word = &AT(&vocabulary->words, number);
    if (!word->is_looked_up) {
        look_up_word(vocabulary, number);
    }
    return word;
}

/* These give a borrowed reference, or NULL with an exception set. */
PyObject *word_string(Vocabulary *vocabulary, int32_t number);
PyObject *word_neighbours(Vocabulary *vocabulary, int32_t number);

Row look_up_row(const Vocabulary *vocabulary, int32_t number);

static inline Row
word_row(Vocabulary *vocabulary, int32_t number)
{
    Word *word = &AT(&vocabulary->words, number);
    if (word->row == 0) {
        word->row = look_up_row(vocabulary, number);
    }
    return word->row;
}

#endif
