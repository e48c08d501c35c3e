#include "names.h"

#include "cases.h"
#include "lookalikes.h"

#define ENDINGS 16384

/* Each slot has the index of a name plus one, or 0. */
static bool
count_name(Names *names, int32_t *slots, size_t mask, Text text)
{
    uint32_t hash = hash_of(text);
    size_t at = hash & mask;
    for (; slots[at] != 0; at = (at + 1) & mask) {
        Name *name = &AT(names, slots[at] - 1);
        if (name->hash == hash && name->text.size == text.size &&
            memcmp(name->text.bytes, text.bytes, text.size) == 0) {
            name->count++;
            return true;
        }
    }
    if (!RESERVE(names, 1)) {
        return false;
    }
    Name name = {text, hash, 1};
    PUSH(names, name);
    slots[at] = (int32_t)names->count;
    return true;
}

/* The bits of a block's characters that are in a name. Outside the text there are none. */
typedef struct {
    uint64_t in_name;
    uint64_t starts_inner_word; /* A letter after an underscore, or a capital after a small letter. */
} NameBits;

static inline NameBits
name_bits_at(Text text, Py_ssize_t start)
{
    byte padded[BLOCK_SIZE];
    const byte *block = text.bytes + start;
    if (start + BLOCK_SIZE > text.size) {
        memset(padded, 0, BLOCK_SIZE);
        block = memcpy(padded, block, text.size - start);
    }
    Cases cases = cases_of(block);
    uint64_t letters = cases.lower | cases.upper;
    uint64_t underscores = bits_in_range(block, '_', 1);
    uint64_t other_letters =
        bits_in_range(block, CHARACTERS_LETTER, 1) | bits_in_range(block, CHARACTERS_CAPITAL, 1);
    return (NameBits){letters | underscores | other_letters | bits_in_range(block, '0', 10),
                      (letters & underscores << 1) | (cases.upper & cases.lower << 1)};
}

/* Count the names that end in a block. Gives where the next block starts, or NONE with an exception set. */
static Py_ssize_t
count_in_block(Names *names, int32_t *slots, size_t mask, Text text, Py_ssize_t block)
{
    NameBits bits = name_bits_at(text, block);
    if (bits.in_name == UINT64_MAX) {
        return skip(text, block, is_word_char); /* It is too long for a name. */
    }
    uint64_t starts = bits.in_name & ~(bits.in_name << 1);
    /* Adding a bit to a run of ones carries to the bit after the run. */
    uint64_t ends = (bits.in_name + bits.starts_inner_word) & ~bits.in_name;
    for (; ends != 0; ends &= ends - 1) {
        int end = lowest_bit(ends);
        int start = highest_bit(starts & (((uint64_t)1 << end) - 1));
        if (end - start >= READING_SHORTEST_NAME &&
            !count_name(names, slots, mask, slice(text, block + start, block + end))) {
            return NONE;
        }
    }
    bool is_cut = bits.in_name >> (BLOCK_SIZE - 1);
    return block + (is_cut ? highest_bit(starts) : BLOCK_SIZE);
}

bool
count_names(Names *names, Text text)
{
    assert(READING_LONGEST_WORD == BLOCK_SIZE - 1);
    size_t size = 64;
    while (size < (size_t)text.size / READING_SHORTEST_NAME + 1) {
        size *= 2;
    }
    int32_t *slots = PyMem_Calloc(size, sizeof *slots);
    if (slots == NULL) {
        PyErr_NoMemory();
        return false;
    }
    Py_ssize_t at = 0;
    while (at != NONE && at < text.size) {
        at = count_in_block(names, slots, size - 1, text, at);
    }
    PyMem_Free(slots);
    return at != NONE;
}

typedef struct {
    Texts frequent;
    Texts single; /* Those in the spans that stand once. */
    Texts stray;  /* Those of them that are in a comment or a string. */
} SortedNames;

static bool
sort_names(SortedNames *sorted, const Names *names, const Segments *segments, const Spans *spans)
{
    if (!RESERVE(&sorted->frequent, names->count) || !RESERVE(&sorted->single, names->count) ||
        !RESERVE(&sorted->stray, names->count)) {
        return false;
    }
    Py_ssize_t segment = 0;
    Py_ssize_t span = 0;
    for (Py_ssize_t i = 0; i < names->count; i++) {
        Name name = AT(names, i);
        Py_ssize_t start = name.text.bytes - segments->text.bytes;
        while (AT(&segments->starts, segment + 1) <= start) {
            segment++;
        }
        while (span < spans->count && AT(spans, span).end <= start) {
            span++;
        }
        int form = AT(&segments->forms, segment);
        bool is_checked = span < spans->count && AT(spans, span).start <= start;
        if (name.count > READING_MOST_RARE_USES) {
            PUSH(&sorted->frequent, name.text);
        }
        else if (name.count == 1 && is_checked) {
            PUSH(&sorted->single, name.text);
            if (form == LEXER_COMMENT_FORM || form == LEXER_STRING_FORM) {
                PUSH(&sorted->stray, name.text);
            }
        }
    }
    return true;
}

PyObject *
find_stray_names(const Names *names, const Segments *segments, const Spans *spans, const Table *lexicon)
{
    SortedNames sorted = {0};
    bool is_sorted = sort_names(&sorted, names, segments, spans);
    PyObject *found = is_sorted ? pairs_one_slip_apart(&sorted.stray, &sorted.frequent) : NULL;
    for (Py_ssize_t i = 0; found != NULL && i < sorted.single.count; i++) {
        Text name = AT(&sorted.single, i);
        if (!is_upper(name.bytes[0])) {
            continue;
        }
        Text product = table_get(lexicon, KEYS_PRODUCT, name);
        if (product.size > 0 && !add_pair(found, name, product)) {
            Py_CLEAR(found);
        }
    }
    PyMem_Free(sorted.frequent.items);
    PyMem_Free(sorted.single.items);
    PyMem_Free(sorted.stray.items);
    return found;
}

static bool
append_hash(Bytes *hashes, uint32_t hash)
{
    return append_text(hashes, (Text){(const byte *)&hash, sizeof hash});
}

PyObject *
take_fingerprint(const Names *names, const Words *words, const Vocabulary *vocabulary)
{
    Bytes hashes = {0};
    bool is_done = true;
    for (Py_ssize_t i = 0; is_done && i < names->count; i++) {
        is_done = append_hash(&hashes, AT(names, i).hash);
    }
    for (Py_ssize_t i = 0; is_done && i < words->uses.count; i++) {
        Use use = AT(&words->uses, i);
        const Word *word = word_at(vocabulary, use.word);
        if (word->is_common) {
            continue;
        }
        for (int32_t copy = 0; is_done && copy < Py_MIN(use.count, READING_WIDE_USE); copy++) {
            is_done = append_hash(&hashes, word->hash);
        }
    }
    Text text = text_of_array(&hashes);
    PyObject *fingerprint = is_done ? PyBytes_FromStringAndSize((const char *)text.bytes, text.size) : NULL;
    PyMem_Free(hashes.items);
    return fingerprint;
}

/* Mark the last digits of each number in a set. */
static bool
mark_endings(bool is_ending[ENDINGS], PyObject *numbers)
{
    PyObject *list = PySequence_List(numbers);
    for (Py_ssize_t i = 0; list != NULL && i < PyList_GET_SIZE(list); i++) {
        unsigned long number = PyLong_AsUnsignedLong(PyList_GET_ITEM(list, i));
        if (PyErr_Occurred()) {
            break;
        }
        is_ending[number % ENDINGS] = true;
    }
    Py_XDECREF(list);
    return !PyErr_Occurred();
}

PyObject *
find_hashes(Text fingerprints, PyObject *wanted)
{
    bool is_ending[ENDINGS] = {false};
    PyObject *found = mark_endings(is_ending, wanted) ? PyList_New(0) : NULL;
    uint32_t hash;
    for (Py_ssize_t at = 0; found != NULL && at + (Py_ssize_t)sizeof hash <= fingerprints.size;
         at += sizeof hash) {
        memcpy(&hash, fingerprints.bytes + at, sizeof hash);
        if (!is_ending[hash % ENDINGS]) {
            continue;
        }
        PyObject *number = PyLong_FromUnsignedLong(hash);
        int is_wanted = number ? PySet_Contains(wanted, number) : -1;
        if (is_wanted < 0 || (is_wanted && !append_new(found, Py_BuildValue("nO", at, number)))) {
            Py_CLEAR(found);
        }
        Py_XDECREF(number);
    }
    return found;
}
