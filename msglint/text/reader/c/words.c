#include "words.h"

#include "cases.h"

#define BATCH_SIZE (2 * BLOCK_SIZE)

/* The letters of an escape are no part of a word. Gives the end of the escape that `at` is in, or `at`. */
static Py_ssize_t
past_escape(Text text, Py_ssize_t at)
{
    for (Py_ssize_t start = at - 1; start >= Py_MAX(at - READING_LONGEST_ESCAPE, 0); start--) {
        if (text.bytes[start] == '\\') {
            return Py_MAX(escape_end(text, start), at);
        }
    }
    return at;
}

static inline bool
may_be_in_escape(Text text, Py_ssize_t at)
{
    int previous = char_at(text, at - 1);
    return previous == '\\' || (text.bytes[at] == 'm' && (is_digit(previous) || is_one_of(previous, "[;")));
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

static inline void
add_place(Words *words, Vocabulary *vocabulary, int32_t number, int32_t start, bool is_checked)
{
    Use *use = use_of(words, vocabulary, number);
    if (use == NULL) {
        Use first = {.word = number, .last_place = NONE};
        AT(&vocabulary->words, number).use = (int32_t)words->uses.count;
        PUSH(&words->uses, first);
        use = &AT(&words->uses, words->uses.count - 1);
    }
    Place place = {start, use->last_place};
    use->count++;
    use->last_place = (int32_t)words->places.count;
    use->is_checked |= is_checked;
    PUSH(&words->places, place);
}

/* Counting a word mostly waits for memory. In a batch, many wait together. */
typedef struct {
    Key keys[BATCH_SIZE];
    int32_t starts[BATCH_SIZE];
    int count;
} Batch;

/* Add the word that starts next, if that is before `limit`. Gives where the one after it may start. */
static Py_ssize_t
split_next(Batch *batch, Text text, Py_ssize_t start, Py_ssize_t limit)
{
    while (start < limit && !is_letter(text.bytes[start])) {
        start++;
    }
    if (start >= limit) {
        return start;
    }
    if (may_be_in_escape(text, start) && past_escape(text, start) > start) {
        return past_escape(text, start);
    }
    Py_ssize_t end = contraction_end(text, letters_end(text, start));
    if (end - start <= READING_LONGEST_WORD) {
        make_key(&batch->keys[batch->count], slice(text, start, end));
        batch->starts[batch->count++] = (int32_t)start;
    }
    return end;
}

/* The same for all words of a block, up to the first that may go on past it or needs a closer look. */
static inline Py_ssize_t
split_block(Batch *batch, Text text, Py_ssize_t block)
{
    Cases cases = cases_of(text.bytes + block);
    uint64_t letters = cases.lower | cases.upper;
    uint64_t is_beside_lower = cases.lower << 1 | cases.lower >> 1;
    uint64_t starts = (letters & ~(letters << 1)) | (cases.upper & is_beside_lower);
    uint64_t ends = (starts | ~letters) & (letters << 1);
    for (; starts != 0; starts &= starts - 1, ends &= ends - 1) {
        Py_ssize_t start = block + lowest_bit(starts);
        if (ends == 0) {
            return start;
        }
        Py_ssize_t end = block + lowest_bit(ends);
        if (may_be_in_escape(text, start) || is_apostrophe(text.bytes[end])) {
            return start;
        }
        make_key_of_letters(&batch->keys[batch->count], text, start, end);
        batch->starts[batch->count++] = (int32_t)start;
    }
    return block + BLOCK_SIZE;
}

static bool
count_batch(Words *words, Vocabulary *vocabulary, const Batch *batch, bool is_checked)
{
    if (!RESERVE(&words->places, batch->count) || !RESERVE(&words->uses, batch->count)) {
        return false;
    }
    for (int i = 0; i < batch->count; i++) {
        prefetch_slot(&vocabulary->interner, &batch->keys[i]);
    }
    int32_t numbers[BATCH_SIZE];
    for (int i = 0; i < batch->count; i++) {
        numbers[i] = word_number(vocabulary, &batch->keys[i]);
        if (numbers[i] == NONE) {
            return false;
        }
        PREFETCH(&AT(&vocabulary->words, numbers[i]));
    }
    for (int i = 0; i < batch->count; i++) {
        add_place(words, vocabulary, numbers[i], batch->starts[i], is_checked);
    }
    return true;
}

/* Count the words that start before `limit`. Gives where the next may start, or NONE with an exception set.
 */
static Py_ssize_t
count_up_to(Words *words, Vocabulary *vocabulary, Text text, Py_ssize_t at, Py_ssize_t limit, bool is_checked)
{
    limit = Py_MIN(limit, text.size);
    while (at < limit) {
        Batch batch;
        batch.count = 0;
        while (at < limit && batch.count + BLOCK_SIZE <= BATCH_SIZE) {
            Py_ssize_t next = at + BLOCK_SIZE <= limit ? split_block(&batch, text, at) : at;
            at = next > at ? next : split_next(&batch, text, at, limit);
        }
        if (!count_batch(words, vocabulary, &batch, is_checked)) {
            return NONE;
        }
    }
    return at;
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
distinct_words(const Words *words, const Vocabulary *vocabulary)
{
    Bytes joined = {0};
    bool is_done = true;
    for (Py_ssize_t i = 0; is_done && i < words->uses.count; i++) {
        Text word = interned_text(&vocabulary->interner, AT(&words->uses, i).word);
        is_done = append_spaces(&joined, i > 0) && append_text(&joined, word);
    }
    Text text = text_of_array(&joined);
    PyObject *string = is_done ? PyUnicode_DecodeLatin1((const char *)text.bytes, text.size, NULL) : NULL;
    PyMem_Free(joined.items);
    return string;
}

PyObject *
unknown_words(const Words *words, Vocabulary *vocabulary, bool with_dismissed)
{
    PyObject *found = PyDict_New();
    for (Py_ssize_t i = 0; found != NULL && i < words->uses.count; i++) {
        Use use = AT(&words->uses, i);
        if (!use.is_checked) {
            continue;
        }
        const Word *word = word_at(vocabulary, use.word);
        if (word->is_known || (word->is_dismissed && !with_dismissed)) {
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

Use *
find_use(const Words *words, const Vocabulary *vocabulary, Text word)
{
    if (word.size == 0 || word.size > READING_LONGEST_WORD) {
        return NULL;
    }
    Key key;
    make_key(&key, word);
    int32_t number = interner_find(&vocabulary->interner, &key);
    return number == NONE ? NULL : use_of(words, vocabulary, number);
}

void
dismiss_words(const Words *words, Vocabulary *vocabulary, PyObject *suspects)
{
    for (Py_ssize_t i = 0; i < words->uses.count; i++) {
        Use use = AT(&words->uses, i);
        Word *word = &AT(&vocabulary->words, use.word);
        if (use.is_checked && word->string != NULL && !word->is_dismissed) {
            word->is_dismissed = PyDict_GetItem(suspects, word->string) == NULL;
        }
    }
}

PyObject *
places_of_word(const Words *words, const Vocabulary *vocabulary, Text word)
{
    const Use *use = find_use(words, vocabulary, word);
    int32_t index = use ? use->last_place : NONE;
    PyObject *starts = PyList_New(0);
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

/* As `memcmp` does, in any letter case, and only as far as the shorter goes. */
static int
compare_starts(Text one, Text other)
{
    for (Py_ssize_t i = 0; i < one.size && i < other.size; i++) {
        int order = folded(one.bytes[i]) - folded(other.bytes[i]);
        if (order != 0) {
            return order;
        }
    }
    return 0;
}

static int
compare_texts(const void *one_text, const void *other_text)
{
    Text one = *(const Text *)one_text;
    Text other = *(const Text *)other_text;
    int order = compare_starts(one, other);
    return order ? order : (int)(one.size - other.size);
}

static bool
sort_places(Use *use, const Words *words, Text text)
{
    use->sorted = PyMem_New(Text, use->count);
    if (use->sorted == NULL) {
        PyErr_NoMemory();
        return false;
    }
    int32_t index = use->last_place;
    for (int32_t i = 0; i < use->count; i++) {
        Place place = AT(&words->places, index);
        use->sorted[i] =
            slice(text, place.start, Py_MIN((Py_ssize_t)place.start + READING_SORTED_SIZE, text.size));
        index = place.earlier_place;
    }
    qsort(use->sorted, use->count, sizeof(Text), compare_texts);
    return true;
}

typedef struct {
    Text text;
    Text wanted;
    bool is_alone;
    PyObject *starts;
} Search;

static bool
try_place(const Search *search, Py_ssize_t start)
{
    Text text = search->text;
    Py_ssize_t end = start + search->wanted.size;
    if (end > text.size || compare_starts(slice(text, start, end), search->wanted) != 0) {
        return true;
    }
    bool is_after_letter = is_letter(char_at(text, start - 1)) && past_escape(text, start - 1) < start;
    if (search->is_alone && (is_after_letter || is_letter(char_at(text, end)))) {
        return true;
    }
    return append_new(search->starts, PyLong_FromSsize_t(start));
}

static bool
try_sorted_places(const Search *search, const Use *use)
{
    Text key = slice(search->wanted, 0, Py_MIN(search->wanted.size, READING_SORTED_SIZE));
    Py_ssize_t low = 0;
    Py_ssize_t high = use->count;
    while (low < high) {
        Py_ssize_t middle = low + (high - low) / 2;
        if (compare_texts(&use->sorted[middle], &key) < 0) {
            low = middle + 1;
        }
        else {
            high = middle;
        }
    }
    for (; low < use->count && compare_starts(use->sorted[low], key) == 0; low++) {
        if (!try_place(search, use->sorted[low].bytes - search->text.bytes)) {
            return false;
        }
    }
    return true;
}

/* Many names start with one word, such as `get`, and walking its places for each would take quadratic time.
 */
static bool
try_places(const Search *search, const Words *words, Use *use)
{
    if (use->walks == READING_MOST_WALKS) {
        return (use->sorted != NULL || sort_places(use, words, search->text)) &&
               try_sorted_places(search, use);
    }
    use->walks++;
    for (int32_t index = use->last_place; index != NONE; index = AT(&words->places, index).earlier_place) {
        if (!try_place(search, AT(&words->places, index).start)) {
            return false;
        }
    }
    return true;
}

/* It stands only at the places of the words that it starts with. */
PyObject *
places_of_text(Words *words, const Vocabulary *vocabulary, Text text, Text wanted, bool is_alone)
{
    Search search = {text, wanted, is_alone, PyList_New(0)};
    Py_ssize_t longest = Py_MIN(wanted.size, READING_LONGEST_WORD);
    for (Py_ssize_t size = 1; search.starts != NULL && size <= longest; size++) {
        Use *use = find_use(words, vocabulary, slice(wanted, 0, size));
        if (use != NULL && !try_places(&search, words, use)) {
            Py_CLEAR(search.starts);
        }
    }
    if (search.starts != NULL && PyList_Sort(search.starts) < 0) {
        Py_CLEAR(search.starts);
    }
    return search.starts;
}

void
words_free(Words *words)
{
    for (Py_ssize_t i = 0; i < words->uses.count; i++) {
        PyMem_Free(AT(&words->uses, i).sorted);
    }
    PyMem_Free(words->uses.items);
    PyMem_Free(words->places.items);
}
