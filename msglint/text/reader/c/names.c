#include "names.h"

#include "lookalikes.h"

/* Whether the word that starts at an offset goes on from a part of a name. */
static inline bool
is_inner_word(Text text, Py_ssize_t start)
{
    int previous = char_at(text, start - 1);
    return previous == '_' || (is_lower(previous) && is_upper(text.bytes[start]));
}

static Text
name_around(Text text, Py_ssize_t at)
{
    Py_ssize_t start = at;
    while (start > 0 && is_word_char(text.bytes[start - 1])) {
        start--;
    }
    return slice(text, start, skip(text, at, is_word_char));
}

static uint32_t
hash_of_text(Text text)
{
    Key key;
    make_exact_key(&key, text);
    return (uint32_t)hash_of(&key);
}

/* Each slot has the index of a name plus one, or 0. */
static bool
count_name(Names *names, int32_t *slots, size_t mask, Text text)
{
    uint32_t hash = hash_of_text(text);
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

bool
count_names(Names *names, const Words *words, Text text)
{
    size_t size = 64;
    while (size < (size_t)text.size / (READING_SHORTEST_NAME / 2)) {
        size *= 2;
    }
    int32_t *slots = PyMem_Calloc(size, sizeof *slots);
    if (slots == NULL) {
        PyErr_NoMemory();
        return false;
    }
    bool is_done = true;
    Py_ssize_t reached = 0;
    for (Py_ssize_t i = 0; is_done && i < words->places.count; i++) {
        Py_ssize_t start = AT(&words->places, i).start;
        if (start < reached || !is_inner_word(text, start)) {
            continue;
        }
        Text name = name_around(text, start);
        reached = name.bytes + name.size - text.bytes;
        if (READING_SHORTEST_NAME <= name.size && name.size <= READING_LONGEST_WORD) {
            is_done = count_name(names, slots, size - 1, name);
        }
    }
    PyMem_Free(slots);
    return is_done;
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
        if (word_at(vocabulary, use.word)->is_common) {
            continue;
        }
        uint32_t hash = hash_of_text(interned_text(&vocabulary->interner, use.word));
        for (int32_t copy = 0; is_done && copy < Py_MIN(use.count, READING_WIDE_USE); copy++) {
            is_done = append_hash(&hashes, hash);
        }
    }
    Text text = text_of_array(&hashes);
    PyObject *fingerprint = is_done ? PyBytes_FromStringAndSize((const char *)text.bytes, text.size) : NULL;
    PyMem_Free(hashes.items);
    return fingerprint;
}
