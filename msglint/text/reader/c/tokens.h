/* The twin of pure/tokens.py, whose regular expressions say most briefly what each token is. */

#ifndef MSGLINT_TOKENS_H
#define MSGLINT_TOKENS_H

#include "vocabulary.h"

typedef struct {
    int32_t start;
    int32_t end;
    Row row;
    byte kind;
    bool is_decorated;
} Token;

typedef ARRAY_OF(Token) Tokens;

/* Whether a row has a slot of the patterns. */
static inline bool
row_fills(const Vocabulary *vocabulary, Row row, uint32_t slot)
{
    uint32_t bits = number_at(vocabulary->patterns.appendix, (size_t)row + 1 + slot / 32);
    return (bits >> (slot % 32)) & 1;
}

/* The first token and the last are stops. At an open end, a value stands for what is out of sight. */
bool tokenize(Tokens *tokens, Vocabulary *vocabulary, Text text, bool is_open_before, bool is_open_after);

#endif
