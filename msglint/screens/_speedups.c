/* The screens, in C. pure/ has the same functions in Python, and is the reference: read that first.
 *
 * Nothing here knows any English. Words come from the two tables, and gaps.py says what a gap means.
 * A table may be damaged, so every offset that it holds is checked.
 */
#define Py_LIMITED_API 0x030A0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The only way to a buffer in the stable ABI of 3.10. Some later headers do not declare it. */
PyAPI_FUNC(int) PyObject_AsReadBuffer(PyObject *, const void **, Py_ssize_t *);

typedef unsigned char byte;
typedef Py_ssize_t index_t;
typedef struct { const byte *at; index_t size; } Text;

/* As in dictionary/table.py, dictionary/keys.py, gate_table.py, gaps.py and pure/. */
enum { BUCKETS = 1 << 16, HASHED_BYTES = 9, HEADER_BYTES = (BUCKETS + 1) * 4, LONGEST_WORD = 60 };
enum { DELETION = '-', UNLISTED = '?' };
enum { REACH = 5, COLUMNS = 1 + 2 * REACH, MOST_MASK_WORDS = 64 };
enum { STRANGER_ROW, MARK_ROW, EDGE_ROW, REPEAT_ROW, TIGHT_ROW };
enum { WORD = 1, MARK = 2, EDGE = 4, STRANGER = 8, ANYTHING = 16 };
enum { ENDS_WORD = 32, ABSORBS = 64, JOINS = 128, MAY_VANISH = 256 };

/* Characters */

/* An underscore counts as a digit. A QUOTE may follow a prefix, and GLUE may stand inside a word. */
enum { LOWER = 1, UPPER = 2, LETTER = 3, DIGIT = 4, ALNUM = 7, QUOTE = 8, GLUE = 16 };
static byte kind_of[256];

static int is(Text text, index_t at, int kinds) { return at < text.size && kind_of[text.at[at]] & kinds; }
static int has(Text text, index_t at, byte wanted) { return at >= 0 && at < text.size && text.at[at] == wanted; }
static byte lower(byte letter) { return kind_of[letter] == UPPER ? letter + 32 : letter; }
static Text slice(Text text, index_t start, index_t end) { return (Text){text.at + start, end - start}; }
static int equals(Text text, const char *other) {
    return (size_t)text.size == strlen(other) && !memcmp(text.at, other, text.size);
}

static index_t skip(Text text, index_t at, int kinds) {
    while (is(text, at, kinds)) at++;
    return at;
}

/* The letter of `\n`, `\r` or `\t` is no part of a word. */
static int is_escaped(Text text, index_t at) {
    return has(text, at - 1, '\\') && (text.at[at] == 'n' || text.at[at] == 'r' || text.at[at] == 't');
}

/* Past an apostrophe at `at` and one or two of `letters`, if none of `others` follows them. Else 0. */
static index_t contraction_end(Text text, index_t at, int letters, int others) {
    index_t end = at + 1;
    if (!has(text, at, '\'')) return 0;
    while (end < at + 3 && is(text, end, letters)) end++;
    return end > at + 1 && !is(text, end, others) ? end : 0;
}

/* Tables */

static uint32_t crc_of[256];
static Text lexicon, gate, rows;
static index_t mask_words;
static PyObject *held; /* What `load` was given, which keeps the tables mapped. */
static PyObject *gap_memos[2]; /* Gaps as the word before them sees them, and as the word after does. */

static index_t offset_at(Text table, index_t bucket) {
    const byte *at = table.at + 4 * bucket;
    uint32_t offset = at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24;
    return offset < (size_t)table.size ? (index_t)offset : table.size;
}

/* The value of a key of at most LONGEST_WORD bytes, which `mark` precedes unless it is 0. */
static Text look_up(Text table, byte mark, Text key) {
    byte needle[LONGEST_WORD + 3] = {'\n', mark};
    index_t size = mark ? 2 : 1;
    uint32_t crc = 0xFFFFFFFF;
    for (index_t i = 0; i < key.size; i++) needle[size++] = lower(key.at[i]);
    needle[size++] = '\t';
    for (index_t i = 0; i < size && i < HASHED_BYTES; i++) crc = crc_of[(crc ^ needle[i]) & 255] ^ crc >> 8;
    index_t bucket = ~crc % BUCKETS, end = offset_at(table, bucket + 1);
    for (index_t at = offset_at(table, bucket), next; at < end; at = next) {
        const byte *found = memchr(table.at + at + 1, '\n', end - at - 1);
        next = found ? found - table.at : end;
        if (next - at > size && !memcmp(table.at + at, needle, size)) return slice(table, at + size, next);
    }
    return slice(table, 0, 0);
}

/* A few thousand tokens and gaps make up most of any text, so each answer is kept under a 64-bit hash.
 * Some bits of that choose the slot, and the others share the slot with the answer. */
enum { MEMO_BITS = 16, ANSWER = (1 << MEMO_BITS) - 1 };
static uint64_t memo[1 << MEMO_BITS];
typedef enum { HAS_UNKNOWN, IS_KNOWN, ROW, FIRST_ROW, GAP_FROM_LEFT, GAP_FROM_RIGHT } Question;
static byte leading_ones[16] = {255, 255, 255, 255, 255, 255, 255, 255};

/* It reads up to seven bytes past a text's end, which `find_runs` makes room for. */
static inline uint64_t hash_of(Text text, Question question) {
    uint64_t hash = (uint64_t)text.size << 3 | question, eight, kept;
    do {
        memcpy(&eight, text.at, 8);
        memcpy(&kept, leading_ones + (text.size < 8 ? 8 - text.size : 0), 8);
        hash = (hash * 0xD6E8FEB86659FD93u ^ (eight & kept)) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 32;
        text.at += 8, text.size -= 8;
    } while (text.size > 0);
    return hash;
}

/* `work_out` gives an answer of 16 bits, or -1 after an exception. */
static inline int recall(Text text, Question question, int (*work_out)(Text, Question)) {
    uint64_t hash = hash_of(text, question), *slot = memo + (hash & ANSWER);
    if ((*slot ^ hash) <= ANSWER) return *slot & ANSWER;
    int answer = work_out(text, question);
    if (answer >= 0) *slot = (hash & ~(uint64_t)ANSWER) | answer;
    return answer;
}

/* Runs of characters */

typedef struct { uint32_t start, end; } Span;
typedef struct { Text text; Span *spans; index_t count, shift; int failed; } Runs;

/* Copy a text, and find its runs of `kinds`. With no branch for each byte, this is three times as fast.
 * The caller frees `spans`, which holds the copy too. */
static int find_runs(Runs *runs, Text text, int kinds) {
    if (text.size > INT32_MAX / 8) return PyErr_Format(PyExc_ValueError, "the text is too long"), -1;
    index_t most = text.size / 2 + 2, count = 0;
    uint32_t *edges = PyMem_Malloc(most * sizeof(Span) + text.size + 8);
    if (!edges) return PyErr_NoMemory(), -1;
    byte *copy = memcpy(edges + 2 * most, text.at, text.size), is_wanted[256];
    memset(copy + text.size, 0, 8);
    for (int value = 0; value < 256; value++) is_wanted[value] = (kind_of[value] & kinds) != 0;
    for (uint32_t at = 0, was_wanted = 0; at <= text.size; at++) {
        edges[count] = at;
        count += was_wanted ^ is_wanted[copy[at]];
        was_wanted = is_wanted[copy[at]];
    }
    *runs = (Runs){{copy, text.size}, (Span *)edges, count / 2, 0, 0};
    return 0;
}

static Text run_at(Runs *runs, index_t at) { return slice(runs->text, runs->spans[at].start, runs->spans[at].end); }

static int as_table(PyObject *view, Text *table) {
    if (PyObject_AsReadBuffer(view, (const void **)&table->at, &table->size) < 0) return -1;
    if (table->size > HEADER_BYTES) return 0;
    PyErr_SetString(PyExc_ValueError, "a table is cut short");
    return -1;
}

static PyObject *load(PyObject *module, PyObject *arguments) {
    PyObject *views[2], *memos[2];
    Text tables[2];
    index_t mask_bytes;
    if (!PyArg_ParseTuple(arguments, "O!O!nOO", &PyMemoryView_Type, views, &PyMemoryView_Type, views + 1,
                          &mask_bytes, memos, memos + 1)
        || as_table(views[0], tables) < 0 || as_table(views[1], tables + 1) < 0)
        return NULL;
    Text appendix = slice(tables[1], offset_at(tables[1], BUCKETS), tables[1].size);
    if (mask_bytes < 8 || mask_bytes > 8 * MOST_MASK_WORDS || mask_bytes % 8
        || appendix.size <= (TIGHT_ROW + 1) * COLUMNS * mask_bytes)
        return PyErr_Format(PyExc_ValueError, "the gate's table is damaged");
    if (held) memset(memo, 0, sizeof memo); /* Untouched, it costs no memory. */
    PyObject *old = held;
    Py_INCREF(held = arguments);
    lexicon = tables[0], gate = tables[1], rows = slice(appendix, 1, appendix.size);
    mask_words = mask_bytes / 8, gap_memos[0] = memos[0], gap_memos[1] = memos[1];
    Py_XDECREF(old);
    Py_RETURN_NONE;
}

static int is_loaded(void) {
    if (!held) PyErr_SetString(PyExc_ValueError, "no tables are loaded");
    return held != NULL;
}

/* Words */

static int is_known(Text word, Question unused) { return look_up(lexicon, 0, word).size > 0; }

/* The end of the word of snake_case, camelCase or HTTPServer that starts at a letter. */
static index_t word_end(Text text, index_t start) {
    index_t capitals = skip(text, start, UPPER), end = skip(text, capitals, LOWER);
    if (end > capitals && capitals > start + 1) return capitals - 1;
    index_t longer = end > capitals ? contraction_end(text, end, LOWER, LOWER) : contraction_end(text, end, UPPER, LETTER);
    return longer ? longer : end;
}

static int count(PyObject *counts, Text word) {
    char lowered[LONGEST_WORD];
    for (index_t i = 0; i < word.size; i++) lowered[i] = lower(word.at[i]);
    PyObject *key = PyUnicode_FromStringAndSize(lowered, word.size);
    PyObject *old = key ? PyDict_GetItem(counts, key) : NULL;
    PyObject *number = key ? PyLong_FromSsize_t(old ? PyLong_AsSsize_t(old) + 1 : 1) : NULL;
    int result = number ? PyDict_SetItem(counts, key, number) : -1;
    Py_XDECREF(key);
    Py_XDECREF(number);
    return result;
}

/* Count a token's words, or without `counts` say whether it has any. Returns -1 after an exception. */
static int count_in(Text token, int only_unknown, PyObject *counts) {
    for (index_t at = 0; at < token.size;) {
        if (!is(token, at, LETTER) || is_escaped(token, at)) {
            at++;
            continue;
        }
        Text word = slice(token, at, word_end(token, at));
        at += word.size;
        if (word.size > LONGEST_WORD || (only_unknown && recall(word, IS_KNOWN, is_known))) continue;
        if (!counts) return 1;
        if (count(counts, word) < 0) return -1;
    }
    return 0;
}

static int has_unknown(Text token, Question unused) { return count_in(token, 1, NULL); }

static PyObject *count_words(PyObject *module, PyObject *arguments) {
    Text text;
    Runs tokens;
    int only_unknown;
    if (!PyArg_ParseTuple(arguments, "y#p", &text.at, &text.size, &only_unknown) || !is_loaded()
        || find_runs(&tokens, text, ALNUM | GLUE) < 0)
        return NULL;
    PyObject *counts = PyDict_New();
    for (index_t at = 0; counts && at < tokens.count; at++) {
        Text token = run_at(&tokens, at);
        if (only_unknown && !recall(token, HAS_UNKNOWN, has_unknown)) continue;
        if (count_in(token, only_unknown, counts) < 0) Py_CLEAR(counts);
    }
    PyMem_Free(tokens.spans);
    return counts;
}

/* Add the words that the index of deletions has for `word` without its letters from `start` to `end`. */
static int add_neighbours(PyObject *found, Text word, index_t start, index_t end) {
    byte key[LONGEST_WORD];
    memcpy(key, word.at, start);
    memcpy(key + start, word.at + end, word.size - end);
    Text listed = look_up(lexicon, DELETION, (Text){key, word.size - (end - start)});
    for (index_t at = 0, stop; at < listed.size; at = stop + 1) {
        const byte *space = memchr(listed.at + at, ' ', listed.size - at);
        stop = space ? space - listed.at : listed.size;
        PyObject *other = PyUnicode_DecodeLatin1((const char *)listed.at + at, stop - at, NULL);
        int result = other ? PySet_Add(found, other) : -1;
        Py_XDECREF(other);
        if (result < 0) return -1;
    }
    return 0;
}

static int by_value(const void *a, const void *b) { return *(const byte *)a - *(const byte *)b; }

static PyObject *neighbours(PyObject *module, PyObject *arguments) {
    Text word;
    byte sorted[LONGEST_WORD];
    if (!PyArg_ParseTuple(arguments, "s#", &word.at, &word.size) || !is_loaded()) return NULL;
    PyObject *found = PySet_New(NULL);
    if (!found || word.size > LONGEST_WORD) return found;
    memcpy(sorted, word.at, word.size);
    qsort(sorted, word.size, 1, by_value);
    int failed = add_neighbours(found, word, 0, 0) || add_neighbours(found, (Text){sorted, word.size}, 0, 0);
    for (index_t gap = 0; !failed && gap < word.size; gap++) {
        int is_stutter = 0;
        for (index_t i = 0; i + 2 <= gap && gap + 2 <= word.size; i++) is_stutter |= !memcmp(word.at + i, word.at + gap, 2);
        failed = add_neighbours(found, word, gap, gap + 1) || (is_stutter && add_neighbours(found, word, gap, gap + 2));
    }
    if (failed) Py_CLEAR(found);
    return found;
}

/* The phrase gate */

typedef uint64_t Mask[MOST_MASK_WORDS]; /* Only its bytes have an order, so the machine's does not matter. */

static uint64_t cell(int row, int column, index_t part) {
    uint64_t bits;
    memcpy(&bits, rows.at + (((index_t)row * COLUMNS + column) * mask_words + part) * 8, 8);
    return bits;
}

/* Keep of `bits` those that a row has in a column, and say whether any is left. */
static int narrow(Mask bits, int row, int column) {
    uint64_t left = 0;
    for (index_t i = 0; i < mask_words; i++) left |= bits[i] &= cell(row, column, i);
    return left != 0;
}

static void keep(Mask kept, const Mask bits, int row, int column) {
    for (index_t i = 0; i < mask_words; i++) kept[i] |= bits[i] & cell(row, column, i);
}

static int row_number(Text digits, int otherwise) {
    int row = 0;
    for (index_t i = 0; i < digits.size && i < 6; i++) row = row * 10 + (digits.at[i] & 15);
    return digits.size && row <= ANSWER / 2 && row < rows.size / (COLUMNS * mask_words * 8) ? row : otherwise;
}

static int unlisted_row(Text word, Question unused) { return row_number(look_up(gate, UNLISTED, slice(word, 0, 1)), STRANGER_ROW); }

/* Twice the word's row, and 1 more if it is an anchor. */
static int find_row(Text word, Question unused) {
    byte key[LONGEST_WORD];
    index_t size = 0;
    int kinds = 0, has_hyphen = 0;
    for (index_t i = 0; i < word.size && word.size <= LONGEST_WORD; i++) {
        if (word.at[i] != '\\') key[size++] = word.at[i];
        kinds |= i ? kind_of[word.at[i]] : kind_of[word.at[i]] & ~UPPER;
        has_hyphen |= word.at[i] == '-';
    }
    int is_plain = size && (has_hyphen || (kinds != LETTER && !(kinds & DIGIT)));
    int row = is_plain ? row_number(look_up(gate, 0, (Text){key, size}), -1) : -1;
    if (row < 0) return 2 * unlisted_row(word, ROW);
    uint64_t anchored = 0;
    for (index_t i = 0; i < mask_words; i++) anchored |= cell(row, 0, i);
    return 2 * row + (anchored != 0);
}

static Text gap_at(Runs *words, index_t at) { return slice(words->text, words->spans[at].end, words->spans[at + 1].start); }
static int row_at(Runs *words, index_t at) { return recall(run_at(words, at), ROW, find_row) / 2; }
static int starts_sentence(Text word) { return is(word, 0, UPPER) && is(word, 1, LOWER); }

static int ask_about_gap(Text gap, Question side) {
    /* Indentation makes for thousands of gaps that differ only in how many spaces they have. */
    char squeezed[64];
    index_t at = 0, size = 0;
    for (; at < gap.size && size < (index_t)sizeof squeezed; at++)
        if (gap.at[at] != ' ' || !has(gap, at - 1, ' ')) squeezed[size++] = gap.at[at];
    if (at == gap.size) gap = (Text){(const byte *)squeezed, size};
    PyObject *key = PyBytes_FromStringAndSize((const char *)gap.at, gap.size);
    PyObject *answer = key ? PyObject_GetItem(gap_memos[side == GAP_FROM_RIGHT], key) : NULL;
    long flags = answer ? PyLong_AsLong(answer) : -1;
    Py_XDECREF(key);
    Py_XDECREF(answer);
    return PyErr_Occurred() ? -1 : flags & ANSWER;
}

static int flags_at(Runs *words, index_t at, Question side) {
    int flags = words->failed ? -1 : recall(gap_at(words, at), side, ask_about_gap);
    words->failed = flags < 0;
    return words->failed ? 0 : flags;
}

/* The prefix of a literal, as in `f"`, belongs to the gap. */
static int is_prefix(Text text, index_t start, index_t end) {
    if (end - start > 2 || !is(text, end, QUOTE)) return 0;
    if (has(text, start - 1, '\'') || has(text, start - 1, '-')) return 0;
    Text word = slice(text, start, end);
    if (word.size == 1) return strchr("bfrsuLR", word.at[0]) != NULL;
    return equals(word, "u8") || equals(word, "rb") || equals(word, "rf") || equals(word, "fr");
}

/* Turn runs of letters and digits into words, in place: join `doesn't` and `non-empty`, and drop the rest. */
static void make_words(Runs *runs) {
    Text text = runs->text;
    index_t count = 0, at = 0;
    for (index_t run = 0; run < runs->count; run++) {
        index_t start = runs->spans[run].start, longer;
        if (start < at) continue;
        at = runs->spans[run].end;
        start += is_escaped(text, start);
        if (start == at) continue;
        if (kind_of[text.at[at]] & (QUOTE | GLUE)) {
            if (is_prefix(text, start, at)) continue;
            for (;; at = longer) {
                if (has(text, at, '-') && is(text, at + 1, ALNUM)) longer = skip(text, at + 1, ALNUM);
                else if (is(text, at - 1, LETTER)) longer = contraction_end(text, at + has(text, at, '\\'), LETTER, ALNUM);
                else longer = 0;
                if (!longer) break;
            }
        }
        runs->spans[count++] = (Span){(uint32_t)start, (uint32_t)at};
    }
    runs->count = count;
}

/* Narrow `bits` to the shapes that the anchor's neighbours on one side leave possible. */
static int check_side(Runs *words, index_t at, int step, Mask bits) {
    int is_left = step < 0, any = 0;
    index_t gap = at - is_left;
    Question side = is_left ? GAP_FROM_RIGHT : GAP_FROM_LEFT;
    int inner = flags_at(words, gap, side);
    if (inner & JOINS && !(equals(gap_at(words, gap), ".") && starts_sentence(run_at(words, gap + 1)))) return 0;
    Mask possible;
    memset(possible, 0, mask_words * 8);
    for (int column = 1 + is_left * REACH, last = column + REACH; column < last; column++) {
        at += step, gap += step;
        int outer = inner & WORD ? flags_at(words, gap, side) : 0;
        if (inner & ANYTHING || (inner & WORD && outer & ABSORBS)) break;
        if (inner & (MARK | EDGE)) keep(possible, bits, inner & MARK ? MARK_ROW : EDGE_ROW, column);
        if (inner & STRANGER || (inner & WORD && !(outer & ENDS_WORD))) {
            keep(possible, bits, STRANGER_ROW, column);
            keep(possible, bits, recall(slice(run_at(words, at), 0, 1), FIRST_ROW, unlisted_row), column);
        }
        if (!(inner & WORD)) memset(bits, 0, mask_words * 8);
        if (!narrow(bits, row_at(words, at), column)) break;
        inner = outer;
    }
    for (index_t i = 0; i < mask_words; i++) any |= (bits[i] |= possible[i]) != 0;
    return any;
}

static void add_places(Runs *words, PyObject *places, index_t offset, const Mask bits) {
    const byte *bytes = (const byte *)bits;
    for (index_t bit = 0; bit < mask_words * 64 && !words->failed; bit++) {
        if (!bytes[bit / 8]) bit |= 7;
        if (!(bytes[bit / 8] >> bit % 8 & 1)) continue;
        PyObject *place = Py_BuildValue("nn", offset + words->shift, bit);
        words->failed = !place || PyList_Append(places, place) < 0;
        Py_XDECREF(place);
    }
}

static int is_repeat(Text first, Text second) {
    index_t at = 0;
    if ((first.size ^ second.size) | ((first.at[0] ^ second.at[0]) & ~32)) return 0;
    while (at < first.size && lower(first.at[at]) == second.at[at]) at++;
    return at == first.size;
}

static int is_tight(Text gap, Text next) {
    if (!((gap.at[0] == ',' || gap.at[0] == '.') & (gap.size == 1)) && !(gap.at[1] == ',' && gap.at[0] == ' ')) return 0;
    return equals(gap, ".") ? starts_sentence(next) : equals(gap, ",") || equals(gap, " ,") || equals(gap, " , ");
}

static void check_word(Runs *words, index_t at, Text wanted, PyObject *places) {
    Mask bits;
    Text word = run_at(words, at), gap = gap_at(words, at), next = run_at(words, at + 1);
    int found = recall(word, ROW, find_row), row = found / 2;
    if (found % 2) {
        memcpy(bits, wanted.at, wanted.size);
        if (narrow(bits, row, 0) && check_side(words, at, 1, bits) && check_side(words, at, -1, bits))
            add_places(words, places, words->spans[at].start, bits);
    }
    if (is_tight(gap, next) && flags_at(words, at - 1, GAP_FROM_RIGHT) & ENDS_WORD) {
        memcpy(bits, wanted.at, wanted.size);
        if (narrow(bits, TIGHT_ROW, 0) && narrow(bits, row, 1 + REACH) && narrow(bits, row_at(words, at + 1), 1))
            add_places(words, places, words->spans[at].end + (gap.at[0] == ' '), bits);
    }
    if (is_repeat(word, next) && flags_at(words, at, GAP_FROM_LEFT) & MAY_VANISH) {
        memcpy(bits, wanted.at, wanted.size);
        if (narrow(bits, REPEAT_ROW, 0) && narrow(bits, row, 1 + REACH))
            add_places(words, places, words->spans[at + 1].start, bits);
    }
}

static PyObject *phrase_places(PyObject *module, PyObject *arguments) {
    Text text, wanted;
    Runs words;
    index_t shift;
    if (!PyArg_ParseTuple(arguments, "y#y#n", &text.at, &text.size, &wanted.at, &wanted.size, &shift) || !is_loaded())
        return NULL;
    if (wanted.size != mask_words * 8) return PyErr_Format(PyExc_ValueError, "the mask does not fit the table");
    if (find_runs(&words, text, ALNUM) < 0) return NULL;
    make_words(&words);
    words.shift = shift;
    PyObject *places = PyList_New(0);
    for (index_t at = REACH + 1; places && !words.failed && at < words.count - REACH - 1; at++)
        check_word(&words, at, wanted, places);
    PyMem_Free(words.spans);
    if (words.failed) Py_CLEAR(places);
    return places;
}

static PyMethodDef functions[] = {
    {"load", load, METH_VARARGS, NULL},
    {"count_words", count_words, METH_VARARGS, NULL},
    {"neighbours", neighbours, METH_VARARGS, NULL},
    {"phrase_places", phrase_places, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_speedups", NULL, -1, functions};

PyMODINIT_FUNC PyInit__speedups(void) {
    for (uint32_t value = 0; value < 256; value++) {
        uint32_t crc = value;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
        crc_of[value] = crc;
        kind_of[value] = value - 'a' < 26 ? LOWER : value - 'A' < 26 ? UPPER : value - '0' < 10 || value == '_' ? DIGIT : 0;
    }
    kind_of['"'] = kind_of['`'] = QUOTE, kind_of['\''] = QUOTE | GLUE, kind_of['-'] = kind_of['\\'] = GLUE;
    return PyModule_Create(&definition);
}
