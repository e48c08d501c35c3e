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

/* The next word of a token, from `*at` on. Its size is 0 if there is none. */
static Text next_word(Text token, index_t *at) {
    while (*at < token.size) {
        index_t start = (*at)++;
        if (!is(token, start, LETTER) || is_escaped(token, start)) continue;
        *at = word_end(token, start);
        if (*at - start <= LONGEST_WORD) return slice(token, start, *at);
    }
    return slice(token, 0, 0);
}

static PyObject *lowered(Text word) {
    char letters[LONGEST_WORD];
    for (index_t i = 0; i < word.size; i++) letters[i] = lower(word.at[i]);
    return PyUnicode_FromStringAndSize(letters, word.size);
}

static PyObject *count_words(PyObject *module, PyObject *arguments) {
    Text text, word;
    if (!PyArg_ParseTuple(arguments, "y#", &text.at, &text.size)) return NULL;
    PyObject *counts = PyDict_New();
    for (index_t at = 0; counts && (word = next_word(text, &at)).size;) {
        PyObject *key = lowered(word), *old = key ? PyDict_GetItem(counts, key) : NULL;
        PyObject *number = key ? PyLong_FromSsize_t(old ? PyLong_AsSsize_t(old) + 1 : 1) : NULL;
        if (!number || PyDict_SetItem(counts, key, number) < 0) Py_CLEAR(counts);
        Py_XDECREF(key);
        Py_XDECREF(number);
    }
    return counts;
}

/* Add a token's unknown words, and say whether it has any. Returns -1 after an exception. */
static int add_unknown(PyObject *unknown, Text token, PyObject *innocent) {
    Text word;
    int has_any = 0;
    for (index_t at = 0; has_any >= 0 && (word = next_word(token, &at)).size;) {
        if (recall(word, IS_KNOWN, is_known)) continue;
        PyObject *key = lowered(word);
        int is_innocent = key ? PySet_Contains(innocent, key) : -1;
        if (is_innocent <= 0) has_any = is_innocent < 0 || PySet_Add(unknown, key) < 0 ? -1 : 1;
        Py_XDECREF(key);
    }
    return has_any;
}

static PyObject *unknown_words(PyObject *module, PyObject *arguments) {
    Text text;
    Runs tokens;
    PyObject *innocent;
    if (!PyArg_ParseTuple(arguments, "y#O!", &text.at, &text.size, &PySet_Type, &innocent) || !is_loaded()
        || find_runs(&tokens, text, ALNUM | GLUE) < 0)
        return NULL;
    PyObject *unknown = PySet_New(NULL);
    for (index_t at = 0; unknown && at < tokens.count; at++) {
        uint64_t hash = hash_of(run_at(&tokens, at), IS_CLEARED);
        if (answer_for(hash) >= 0) continue;
        int has_any = add_unknown(unknown, run_at(&tokens, at), innocent);
        if (!has_any) keep_answer(hash, 1);
        if (has_any < 0) Py_CLEAR(unknown);
    }
    PyMem_Free(tokens.spans);
    return unknown;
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
