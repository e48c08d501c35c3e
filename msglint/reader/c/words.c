#include "words.h"

/* The letter of `\n`, `\r` or `\t` is no part of a word. */
static inline bool
is_escaped(Text text, Py_ssize_t at)
{
    return char_at(text, at - 1) == '\\' && is_one_of(char_at(text, at), "nrt");
}

/* The end of the letters of a word of snake_case, camelCase or HTTPServer. */
static inline Py_ssize_t
letters_end(Text text, Py_ssize_t start)
{
    if (!is_upper(char_at(text, start + 1))) {
        return skip(text, start + 1, is_lower);
    }
    if (is_lower(text.bytes[start])) {
        return start + 1;
    }
    Py_ssize_t end = skip(text, start, is_upper);
    return is_lower(char_at(text, end)) ? end - 1 : end;
}

/* A contraction has one or two more letters after an apostrophe, in the same case. */
static inline Py_ssize_t
contraction_end(Text text, Py_ssize_t at)
{
    if (!is_apostrophe(char_at(text, at))) {
        return at;
    }
    Py_ssize_t end =
        is_lower(text.bytes[at - 1]) ? skip(text, at + 1, is_lower) : skip(text, at + 1, is_upper);
    return end > at + 1 && end <= at + 3 && !is_lower(char_at(text, end)) ? end : at;
}

static inline Use *
use_of(const Words *words, const Vocabulary *vocabulary, int32_t number)
{
    int32_t index = AT(&vocabulary->words, number).use;
    bool is_here = index != NONE && index < words->uses.count && AT(&words->uses, index).word == number;
    return is_here ? &AT(&words->uses, index) : NULL;
}

static inline bool
add_place(Words *words, Vocabulary *vocabulary, const Key *key, Py_ssize_t start, bool is_checked)
{
    int32_t number = word_number(vocabulary, key);
    if (number == NONE || !RESERVE(&words->places, 1)) {
        return false;
    }
    Use *use = use_of(words, vocabulary, number);
    if (use == NULL) {
        if (!RESERVE(&words->uses, 1)) {
            return false;
        }
        Use first = {.word = number, .last_place = NONE};
        AT(&vocabulary->words, number).use = (int32_t)words->uses.count;
        PUSH(&words->uses, first);
        use = &AT(&words->uses, words->uses.count - 1);
    }
    Place place = {(int32_t)start, use->last_place};
    use->count++;
    use->last_place = (int32_t)words->places.count;
    use->is_checked |= is_checked;
    PUSH(&words->places, place);
    return true;
}

static inline bool
is_no_letter(int c)
{
    return !is_letter(c);
}

/* Count the words that start before `limit`. Gives where the next may start, or NONE with an exception set.
 */
static Py_ssize_t
count_up_to(Words *words, Vocabulary *vocabulary, Text text, Py_ssize_t start, Py_ssize_t limit,
            bool is_checked)
{
    limit = Py_MIN(limit, text.size);
    while ((start = skip(text, start, is_no_letter)) < limit) {
        if (is_escaped(text, start)) {
            start++;
            continue;
        }
        Py_ssize_t stem_end = letters_end(text, start);
        Py_ssize_t end = contraction_end(text, stem_end);
        if (end - start <= READING_LONGEST_WORD) {
            Key key;
            if (end == stem_end) {
                make_key_of_letters(&key, text, start, end);
            }
            else {
                make_key(&key, slice(text, start, end));
            }
            if (!add_place(words, vocabulary, &key, start, is_checked)) {
                return NONE;
            }
        }
        start = end;
    }
    return start;
}

bool
count_words(Words *words, Vocabulary *vocabulary, Text text, const Spans *spans)
{
    assert(text.size <= INT32_MAX);
    Py_ssize_t at = 0;
    for (Py_ssize_t i = 0; at != NONE && i < spans->count; i++) {
        at = count_up_to(words, vocabulary, text, at, AT(spans, i).start, false);
        if (at != NONE) {
            at = count_up_to(words, vocabulary, text, at, AT(spans, i).end, true);
        }
    }
    return at != NONE && count_up_to(words, vocabulary, text, at, text.size, false) != NONE;
}

void
point_at_uses(const Words *words, Vocabulary *vocabulary)
{
    for (int32_t index = 0; index < words->uses.count; index++) {
        AT(&vocabulary->words, AT(&words->uses, index).word).use = index;
    }
}

PyObject *
distinct_words(const Words *words, Vocabulary *vocabulary)
{
    PyObject *found = PyList_New(0);
    for (Py_ssize_t i = 0; found != NULL && i < words->uses.count; i++) {
        PyObject *string = word_string(vocabulary, AT(&words->uses, i).word);
        if (string == NULL || PyList_Append(found, string) < 0) {
            Py_CLEAR(found);
        }
    }
    return found;
}

PyObject *
unknown_words(const Words *words, Vocabulary *vocabulary)
{
    PyObject *found = PyDict_New();
    for (Py_ssize_t i = 0; found != NULL && i < words->uses.count; i++) {
        Use use = AT(&words->uses, i);
        if (!use.is_checked || AT(&vocabulary->words, use.word).is_known) {
            continue;
        }
        PyObject *string = word_string(vocabulary, use.word);
        PyObject *neighbours = string ? word_neighbours(vocabulary, use.word) : NULL;
        if (neighbours == NULL || PyDict_SetItem(found, string, neighbours) < 0) {
            Py_CLEAR(found);
        }
    }
    return found;
}

/* The index of a word's last place, or NONE. */
static int32_t
last_place(const Words *words, const Vocabulary *vocabulary, Text word)
{
    if (word.size == 0 || word.size > READING_LONGEST_WORD) {
        return NONE;
    }
    Key key;
    make_key(&key, word);
    int32_t number = interner_find(&vocabulary->interner, &key);
    const Use *use = number == NONE ? NULL : use_of(words, vocabulary, number);
    return use ? use->last_place : NONE;
}

PyObject *
places_of_word(const Words *words, const Vocabulary *vocabulary, Text word)
{
    PyObject *starts = PyList_New(0);
    int32_t index = last_place(words, vocabulary, word);
    while (starts != NULL && index != NONE) {
        Place place = AT(&words->places, index);
        if (!append_new(starts, PyLong_FromLong(place.start))) {
            Py_CLEAR(starts);
        }
        index = place.earlier_place;
    }
    if (starts != NULL && PyList_Reverse(starts) < 0) {
        Py_CLEAR(starts);
    }
    return starts;
}

static bool
has_in_any_case(Text text, Py_ssize_t start, Text wanted)
{
    if (wanted.size > text.size - start) {
        return false;
    }
    for (Py_ssize_t i = 0; i < wanted.size; i++) {
        if (folded(text.bytes[start + i]) != folded(wanted.bytes[i])) {
            return false;
        }
    }
    return true;
}

static bool
stands_alone(Text text, Py_ssize_t start, Py_ssize_t end)
{
    bool is_after_letter = is_letter(char_at(text, start - 1)) && !is_escaped(text, start - 1);
    return !is_after_letter && !is_letter(char_at(text, end));
}

/* It stands only at the places of the words that it starts with. */
PyObject *
places_of_text(const Words *words, const Vocabulary *vocabulary, Text text, Text wanted, bool is_alone)
{
    PyObject *starts = PyList_New(0);
    for (Py_ssize_t size = 1; size <= Py_MIN(wanted.size, READING_LONGEST_WORD); size++) {
        int32_t index = last_place(words, vocabulary, slice(wanted, 0, size));
        while (starts != NULL && index != NONE) {
            Place place = AT(&words->places, index);
            bool is_match = has_in_any_case(text, place.start, wanted) &&
                            (!is_alone || stands_alone(text, place.start, place.start + wanted.size));
            if (is_match && !append_new(starts, PyLong_FromLong(place.start))) {
                Py_CLEAR(starts);
            }
            index = place.earlier_place;
        }
    }
    if (starts != NULL && PyList_Sort(starts) < 0) {
        Py_CLEAR(starts);
    }
    return starts;
}

void
words_free(Words *words)
{
    PyMem_Free(words->uses.items);
    PyMem_Free(words->places.items);
}
