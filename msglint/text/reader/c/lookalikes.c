#include "lookalikes.h"

#define HASH_BASE 0x9E3779B1u

/* Words that are one slip apart have a remainder in common: the word, or it without one letter. */
typedef struct {
    uint32_t hash;
    int32_t word; /* NONE if the slot is free. */
} Remainder;

typedef struct {
    Remainder *slots;
    size_t mask;
} Index;

static bool
has_comparable_shape(Text word)
{
    bool is_contraction = char_at(word, word.size - 2) == '\'' || char_at(word, word.size - 3) == '\'';
    return SLIPS_SHORTEST <= word.size && word.size <= SLIPS_LONGEST && !is_contraction;
}

static bool
is_rare(Use use, const Vocabulary *vocabulary)
{
    if (!use.is_checked || use.count > READING_MOST_RARE_USES || word_at(vocabulary, use.word)->is_common) {
        return false;
    }
    return has_comparable_shape(interned_text(&vocabulary->interner, use.word));
}

/* One hash for each letter left out, and then the whole word's. Each is a polynomial, so the next follows
 * from the last in one step. */
static void
hash_remainders(Text word, uint32_t hashes[SLIPS_LONGEST + 1])
{
    assert(0 < word.size && word.size <= SLIPS_LONGEST);
    uint32_t hash = 0;
    for (Py_ssize_t i = 0; i < word.size - 1; i++) {
        hash = (hash + word.bytes[i]) * HASH_BASE;
    }
    hashes[word.size] = (hash + word.bytes[word.size - 1]) * HASH_BASE;
    hashes[word.size - 1] = hash;
    uint32_t weight = HASH_BASE;
    for (Py_ssize_t i = word.size - 2; i >= 0; i--) {
        hashes[i] = hashes[i + 1] + (uint32_t)(word.bytes[i + 1] - word.bytes[i]) * weight;
        weight *= HASH_BASE;
    }
}

static size_t
first_slot(const Index *index, uint32_t hash)
{
    return (hash ^ (hash >> 15)) & index->mask;
}

static void
add_remainders(Index *index, Text word, int32_t number)
{
    uint32_t hashes[SLIPS_LONGEST + 1];
    hash_remainders(word, hashes);
    for (Py_ssize_t i = 0; i <= word.size; i++) {
        size_t at = first_slot(index, hashes[i]);
        while (index->slots[at].word != NONE) {
            at = (at + 1) & index->mask;
        }
        index->slots[at] = (Remainder){hashes[i], number};
    }
}

/* One letter is added, dropped or replaced, or two neighbours are swapped. */
static bool
are_one_slip_apart(const Interner *interner, int32_t number, int32_t other_number)
{
    Text one = interned_text(interner, number);
    Text other = interned_text(interner, other_number);
    while (one.size > 0 && char_at(one, 0) == char_at(other, 0)) {
        one = slice(one, 1, one.size);
        other = slice(other, 1, other.size);
    }
    while (one.size > 0 && last_char(one) == last_char(other)) {
        one.size--;
        other.size--;
    }
    if (one.size == 2 && other.size == 2) {
        return one.bytes[0] == other.bytes[1] && one.bytes[1] == other.bytes[0];
    }
    return Py_MAX(one.size, other.size) == 1;
}

static bool
add_pair(PyObject *found, Vocabulary *vocabulary, int32_t rare, Use frequent)
{
    PyObject *word = word_string(vocabulary, rare);
    PyObject *other = word ? word_string(vocabulary, frequent.word) : NULL;
    PyObject *pair = other ? PyTuple_Pack(2, word, other) : NULL;
    bool is_added = pair != NULL && PySet_Add(found, pair) == 0;
    Py_XDECREF(pair);
    return is_added;
}

static bool
add_pairs(PyObject *found, Vocabulary *vocabulary, const Index *index, Use frequent)
{
    Text word = interned_text(&vocabulary->interner, frequent.word);
    if (!has_comparable_shape(word)) {
        return true;
    }
    uint32_t hashes[SLIPS_LONGEST + 1];
    hash_remainders(word, hashes);
    for (Py_ssize_t i = 0; i <= word.size; i++) {
        size_t at = first_slot(index, hashes[i]);
        for (; index->slots[at].word != NONE; at = (at + 1) & index->mask) {
            Remainder rare = index->slots[at];
            bool is_pair =
                rare.hash == hashes[i] && are_one_slip_apart(&vocabulary->interner, rare.word, frequent.word);
            if (is_pair && !add_pair(found, vocabulary, rare.word, frequent)) {
                return false;
            }
        }
    }
    return true;
}

/* It has no slots if no word is rare. */
static bool
index_rare_words(Index *index, const Words *words, const Vocabulary *vocabulary)
{
    size_t remainders = 0;
    for (Py_ssize_t i = 0; i < words->uses.count; i++) {
        Use use = AT(&words->uses, i);
        if (is_rare(use, vocabulary)) {
            remainders += interned_text(&vocabulary->interner, use.word).size + 1;
        }
    }
    if (remainders == 0) {
        return true;
    }
    size_t size = 256;
    while (size / 3 < remainders) {
        size *= 2;
    }
    index->mask = size - 1;
    index->slots = PyMem_New(Remainder, size);
    if (index->slots == NULL) {
        PyErr_NoMemory();
        return false;
    }
    for (size_t at = 0; at < size; at++) {
        index->slots[at] = (Remainder){0, NONE};
    }
    for (Py_ssize_t i = 0; i < words->uses.count; i++) {
        Use use = AT(&words->uses, i);
        if (is_rare(use, vocabulary)) {
            add_remainders(index, interned_text(&vocabulary->interner, use.word), use.word);
        }
    }
    return true;
}

PyObject *
find_lookalikes(const Words *words, Vocabulary *vocabulary)
{
    Index index = {0};
    PyObject *found = index_rare_words(&index, words, vocabulary) ? PySet_New(NULL) : NULL;
    for (Py_ssize_t i = 0; found != NULL && index.slots != NULL && i < words->uses.count; i++) {
        Use use = AT(&words->uses, i);
        if (use.count > READING_MOST_RARE_USES && !add_pairs(found, vocabulary, &index, use)) {
            Py_CLEAR(found);
        }
    }
    PyMem_Free(index.slots);
    return found;
}
