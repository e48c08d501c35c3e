/* Slices of text, classes of characters, and runs of them. */

typedef unsigned char byte;
typedef Py_ssize_t index_t;
typedef struct { const byte *at; index_t size; } Text;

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
