#include "vocabulary.h"

static Row
listed_row(const Vocabulary *vocabulary, const char *mark, Text word)
{
    return parse_number(table_get(&vocabulary->patterns, mark, word));
}

static Row
special_row(const Vocabulary *vocabulary, const char *key)
{
    return listed_row(vocabulary, "", text_of_string(key));
}

/* The twin of `_unlisted_row` in pure/rows.py. */
static Row
unlisted_row(const Vocabulary *vocabulary, const char *mark, byte first)
{
    byte initial = is_other_letter(first) ? PATTERNS_OTHER_LETTER[0] : folded(first);
    Row row = listed_row(vocabulary, mark, (Text){&initial, 1});
    return row ? row : special_row(vocabulary, PATTERNS_UNLISTED);
}

bool
vocabulary_open(Vocabulary *vocabulary, PyObject *lexicon, PyObject *patterns)
{
    if (!table_open(&vocabulary->lexicon, lexicon) || !table_open(&vocabulary->patterns, patterns)) {
        return false;
    }
    vocabulary->pattern_set_size = special_row(vocabulary, PATTERNS_SET_SIZE);
    vocabulary->row_size = special_row(vocabulary, PATTERNS_ROW_SIZE);
    vocabulary->edge_row = special_row(vocabulary, PATTERNS_EDGE_ROW);
    vocabulary->repeat_row = special_row(vocabulary, PATTERNS_REPEAT_ROW);
    vocabulary->tight_row = special_row(vocabulary, PATTERNS_TIGHT_ROW);
    vocabulary->joint_row = special_row(vocabulary, PATTERNS_JOINT_ROW);
    Row value = special_row(vocabulary, PATTERNS_VALUE_ROW);
    Row other = special_row(vocabulary, PATTERNS_UNLISTED);
    for (int first = 0; first < 256; first++) {
        bool has_own = is_word_char(first);
        vocabulary->name_rows[first] =
            has_own ? unlisted_row(vocabulary, PATTERNS_UNLISTED, (byte)first) : other;
        byte letter = folded(first);
        Row quoted = is_letter(first) ? listed_row(vocabulary, PATTERNS_QUOTED, (Text){&letter, 1}) : 0;
        vocabulary->value_rows[first] = quoted ? quoted : value;
    }
    return true;
}

void
vocabulary_close(Vocabulary *vocabulary)
{
    for (Py_ssize_t i = 0; i < vocabulary->words.count; i++) {
        Py_XDECREF(AT(&vocabulary->words, i).string);
        Py_XDECREF(AT(&vocabulary->words, i).neighbours);
    }
    PyMem_Free(vocabulary->words.items);
    interner_free(&vocabulary->interner);
    table_close(&vocabulary->lexicon);
    table_close(&vocabulary->patterns);
}

int32_t
vocabulary_add(Vocabulary *vocabulary, const Key *key)
{
    if (!RESERVE(&vocabulary->words, 1)) {
        return NONE;
    }
    int32_t number = interner_add(&vocabulary->interner, key);
    if (number == NONE) {
        return NONE;
    }
    Word word = {.use = NONE};
    PUSH(&vocabulary->words, word);
    return number;
}

void
look_up_word(const Vocabulary *vocabulary, int32_t number)
{
    Word *word = &AT(&vocabulary->words, number);
    Text entry = table_get(&vocabulary->lexicon, "", interned_text(&vocabulary->interner, number));
    word->is_looked_up = true;
    word->hash = hash_of(interned_text(&vocabulary->interner, number));
    if (entry.size > 0) {
        word->is_known = true;
        word->is_english = has_at(entry, 0, KEYS_ENGLISH);
        word->is_common = parse_number(slice(entry, 1, entry.size)) >= READING_COMMON_ELSEWHERE;
    }
}

PyObject *
word_string(Vocabulary *vocabulary, int32_t number)
{
    Word *word = &AT(&vocabulary->words, number);
    if (word->string == NULL) {
        Text text = interned_text(&vocabulary->interner, number);
        word->string = PyUnicode_DecodeLatin1((const char *)text.bytes, text.size, NULL);
    }
    return word->string;
}

/* Ask the index of deletions for a word without its letters from `start` to `end`. */
static void
look_up_rest(Lookup *lookup, const Table *lexicon, Text word, Py_ssize_t start, Py_ssize_t end)
{
    assert(start <= end && end <= word.size && word.size <= SLIPS_LONGEST);
    byte rest[SLIPS_LONGEST];
    memcpy(rest, word.bytes, start);
    memcpy(rest + start, word.bytes + end, word.size - end);
    start_lookup(lookup, lexicon, KEYS_DELETION, (Text){rest, word.size - (end - start)});
}

/* Whether the two letters at an offset stand earlier in the word too, as in "remembember". */
static bool
is_stutter(Text word, Py_ssize_t at)
{
    for (Py_ssize_t earlier = 0; earlier + 2 <= at && at + 2 <= word.size; earlier++) {
        if (has_text_at(word, earlier, slice(word, at, at + 2))) {
            return true;
        }
    }
    return false;
}

/* For so few, `qsort` takes several times as long. */
static void
sort_letters(byte *letters, Py_ssize_t count)
{
    for (Py_ssize_t i = 1; i < count; i++) {
        byte letter = letters[i];
        Py_ssize_t at = i;
        for (; at > 0 && letters[at - 1] > letter; at--) {
            letters[at] = letters[at - 1];
        }
        letters[at] = letter;
    }
}

/* The twin of `likeness.distance`. */
static int
distance(Text word, Text other)
{
    assert(word.size <= SLIPS_LONGEST && other.size < SLIPS_LONGEST + LIKENESS_MOST_EDITS);
    int edits[SLIPS_LONGEST + 1][SLIPS_LONGEST + LIKENESS_MOST_EDITS];
    const byte *a = word.bytes;
    const byte *b = other.bytes;
    for (int i = 0; i <= word.size; i++) {
        for (int j = 0; j <= other.size; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int least = Py_MIN(edits[i - 1][j], edits[i][j - 1]) + 1;
            least = Py_MIN(least, edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                least = Py_MIN(least, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = least;
        }
    }
    return edits[word.size][other.size];
}

/* The twin of `likeness.is_within_reach`. */
static bool
is_within_reach(Text word, Text alike)
{
    if (Py_ABS(word.size - alike.size) >= LIKENESS_MOST_EDITS) {
        return false;
    }
    int edits = distance(word, alike);
    return 0 < edits && edits <= Py_MIN(word.size - LIKENESS_SHORTEST_BY_SOUND + 1, LIKENESS_MOST_EDITS);
}

/* Add the words within reach that have the same `likeness.sound_of`. */
static bool
add_sound_alikes(Bytes *found, const Table *lexicon, Text word)
{
    byte key[SLIPS_LONGEST + 1] = {word.bytes[0]};
    Py_ssize_t size = 1;
    for (Py_ssize_t at = 0; at < word.size; at++) {
        byte sound = is_one_of(word.bytes[at], LIKENESS_HISSING) ? 's' : word.bytes[at];
        bool is_repeated = size > 1 && key[size - 1] == sound;
        if (!is_repeated && !is_one_of(sound, LIKENESS_SILENT)) {
            key[size++] = sound;
        }
    }
    sort_letters(key + 1, size - 1);
    Text listed = table_get(lexicon, KEYS_SOUND, (Text){key, size});
    Py_ssize_t start = 0;
    for (Py_ssize_t end = 1; end <= listed.size; end++) {
        if (end < listed.size && listed.bytes[end] != ' ') {
            continue;
        }
        Text alike = slice(listed, start, end);
        start = end + 1;
        if (is_within_reach(word, alike)) {
            if (!append_text(found, text_of_string(KEYS_SOUND)) || !append_text(found, alike)) {
                return false;
            }
        }
    }
    return true;
}

/* The twin of `lexicon.neighbours`. */
static bool
find_neighbours(Bytes *found, const Table *lexicon, Text word)
{
    Lookup lookups[2 * SLIPS_LONGEST + 2];
    int count = 0;
    for (Py_ssize_t at = 0; at <= word.size; at++) {
        look_up_rest(&lookups[count++], lexicon, word, at, Py_MIN(at + 1, word.size));
    }
    for (Py_ssize_t at = 0; at < word.size; at++) {
        if (is_stutter(word, at)) {
            look_up_rest(&lookups[count++], lexicon, word, at, at + 2);
        }
    }
    byte sorted[SLIPS_LONGEST];
    memcpy(sorted, word.bytes, word.size);
    sort_letters(sorted, word.size);
    look_up_rest(&lookups[count++], lexicon, (Text){sorted, word.size}, 0, 0);
    for (int i = 0; i < count; i++) {
        Text listed = finish_lookup(&lookups[i]);
        if (listed.size > 0 && !(append_spaces(found, found->count > 0) && append_text(found, listed))) {
            return false;
        }
    }
    return word.size < LIKENESS_SHORTEST_BY_SOUND || add_sound_alikes(found, lexicon, word);
}

PyObject *
word_neighbours(Vocabulary *vocabulary, int32_t number)
{
    Word *word = &AT(&vocabulary->words, number);
    if (word->neighbours != NULL) {
        return word->neighbours;
    }
    Text stem = interned_text(&vocabulary->interner, number);
    if (ends_with(stem, text_of_string("'s"))) {
        stem.size -= 2;
    }
    bool may_have_some = SLIPS_SHORTEST <= stem.size && stem.size <= SLIPS_LONGEST && !contains(stem, '\'');
    Bytes found = {0};
    if (!may_have_some || find_neighbours(&found, &vocabulary->lexicon, stem)) {
        Text text = text_of_array(&found);
        word->neighbours = PyUnicode_DecodeLatin1((const char *)text.bytes, text.size, NULL);
    }
    PyMem_Free(found.items);
    return word->neighbours;
}

Row
look_up_row(const Vocabulary *vocabulary, int32_t number)
{
    Text text = interned_text(&vocabulary->interner, number);
    const char *mark =
        word_at(vocabulary, number)->is_english ? PATTERNS_UNLISTED_ENGLISH : PATTERNS_UNLISTED;
    Row row = listed_row(vocabulary, "", text);
    return row ? row : unlisted_row(vocabulary, mark, text.bytes[0]);
}
