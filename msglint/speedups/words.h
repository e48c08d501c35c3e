/* The twin of screens/pure/words.py. */

enum { DELETION = '-' }; /* As in dictionary/keys.py. */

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
