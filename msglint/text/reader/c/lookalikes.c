#include "lookalikes.h"

#define HASH_BASE 0x9E3779B1u
#define END_SIZE 2
#define END_HASHES 1024

/* Words that are one slip apart have a remainder in common: the word, or it without one letter. */
typedef struct {
    uint32_t hash;
    int32_t word; /* Its place among the rare ones, or NONE if the slot is free. */
} Remainder;

typedef struct {
    Remainder *slots;
    size_t mask;
} Index;

/* One hash for each letter left out, and then the whole word's. Each is a polynomial, so the next follows
 * from the last in one step. */
static void
hash_remainders(Text word, uint32_t hashes[READING_LONGEST_WORD + 1])
{
    assert(0 < word.size && word.size <= READING_LONGEST_WORD);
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
    uint32_t hashes[READING_LONGEST_WORD + 1];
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
are_one_slip_apart(Text one, Text other)
{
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

static PyObject *
string_of(Text text)
{
    return PyUnicode_DecodeLatin1((const char *)text.bytes, text.size, NULL);
}

bool
add_pair(PyObject *found, Text rare, Text frequent)
{
    PyObject *pair = Py_BuildValue("NN", string_of(rare), string_of(frequent));
    bool is_added = pair != NULL && PySet_Add(found, pair) == 0;
    Py_XDECREF(pair);
    return is_added;
}

static bool
add_pairs(PyObject *found, const Texts *rare, const Index *index, Text frequent)
{
    uint32_t hashes[READING_LONGEST_WORD + 1];
    hash_remainders(frequent, hashes);
    for (Py_ssize_t i = 0; i <= frequent.size; i++) {
        size_t at = first_slot(index, hashes[i]);
        for (; index->slots[at].word != NONE; at = (at + 1) & index->mask) {
            Remainder slot = index->slots[at];
            bool is_pair = slot.hash == hashes[i] && are_one_slip_apart(AT(rare, slot.word), frequent);
            if (is_pair && !add_pair(found, AT(rare, slot.word), frequent)) {
                return false;
            }
        }
    }
    return true;
}

static bool
index_remainders(Index *index, const Texts *rare)
{
    size_t remainders = 0;
    for (Py_ssize_t i = 0; i < rare->count; i++) {
        remainders += AT(rare, i).size + 1;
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
    for (int32_t i = 0; i < rare->count; i++) {
        add_remainders(index, AT(rare, i), i);
    }
    return true;
}

/* One slip in a longer word leaves its first two letters or its last two, which rules out most words. */
static size_t
hash_of_end(Text word, Py_ssize_t at)
{
    return (word.bytes[at] * 37u + word.bytes[at + 1]) % END_HASHES;
}

PyObject *
pairs_one_slip_apart(const Texts *rare, const Texts *frequent)
{
    if (rare->count == 0 || frequent->count == 0) {
        return PySet_New(NULL);
    }
    Index index = {0};
    PyObject *found = index_remainders(&index, rare) ? PySet_New(NULL) : NULL;
    bool has_start[END_HASHES] = {false};
    bool has_end[END_HASHES] = {false};
    for (Py_ssize_t i = 0; i < rare->count; i++) {
        has_start[hash_of_end(AT(rare, i), 0)] = true;
        has_end[hash_of_end(AT(rare, i), AT(rare, i).size - END_SIZE)] = true;
    }
    for (Py_ssize_t i = 0; found != NULL && i < frequent->count; i++) {
        Text word = AT(frequent, i);
        bool may_be_near = word.size <= 2 * END_SIZE || has_start[hash_of_end(word, 0)] ||
                           has_end[hash_of_end(word, word.size - END_SIZE)];
        if (may_be_near && !add_pairs(found, rare, &index, word)) {
            Py_CLEAR(found);
        }
    }
    PyMem_Free(index.slots);
    return found;
}

static bool
has_comparable_shape(Text word)
{
    bool is_contraction = char_at(word, word.size - 2) == '\'' || char_at(word, word.size - 3) == '\'';
    return SLIPS_SHORTEST <= word.size && word.size <= SLIPS_LONGEST && !is_contraction;
}

static bool
sort_words(Texts *rare, Texts *frequent, const Words *words, const Vocabulary *vocabulary)
{
    if (!RESERVE(rare, words->uses.count) || !RESERVE(frequent, words->uses.count)) {
        return false;
    }
    for (Py_ssize_t i = 0; i < words->uses.count; i++) {
        Use use = AT(&words->uses, i);
        bool is_frequent = use.count > READING_MOST_RARE_USES;
        if (!is_frequent && (!use.is_checked || word_at(vocabulary, use.word)->is_common)) {
            continue;
        }
        Text word = interned_text(&vocabulary->interner, use.word);
        if (has_comparable_shape(word)) {
            PUSH(is_frequent ? frequent : rare, word);
        }
    }
    return true;
}

PyObject *
find_lookalikes(const Words *words, Vocabulary *vocabulary)
{
    Texts rare = {0};
    Texts frequent = {0};
    bool is_sorted = sort_words(&rare, &frequent, words, vocabulary);
    PyObject *found = is_sorted ? pairs_one_slip_apart(&rare, &frequent) : NULL;
    PyMem_Free(rare.items);
    PyMem_Free(frequent.items);
    return found;
}
