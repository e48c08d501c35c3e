/* The twin of screens/pure/gate.py. screens/gaps.py decides what each gap means. */

enum { UNLISTED = '?' };
enum { WORD = 1, MARK = 2, EDGE = 4, STRANGER = 8, ANYTHING = 16 };
enum { ENDS_WORD = 32, ABSORBS = 64, JOINS = 128, MAY_VANISH = 256 };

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
    if (is_repeat(run_at(words, at - 1), word) && flags_at(words, at - 1, GAP_FROM_LEFT) & MAY_VANISH) {
        memcpy(bits, wanted.at, wanted.size);
        if (narrow(bits, REPEAT_ROW, 0) && narrow(bits, row, 1 + REACH))
            add_places(words, places, words->spans[at].start, bits);
    }
    if (is_tight(gap, next) && flags_at(words, at - 1, GAP_FROM_RIGHT) & ENDS_WORD) {
        memcpy(bits, wanted.at, wanted.size);
        if (narrow(bits, TIGHT_ROW, 0) && narrow(bits, row, 1 + REACH) && narrow(bits, row_at(words, at + 1), 1))
            add_places(words, places, words->spans[at].end + (gap.at[0] == ' '), bits);
    }
}

static PyObject *phrase_places(PyObject *module, PyObject *arguments) {
    Text text, kinds, masks;
    Runs words;
    PyObject *ends;
    index_t shift, part = -1, part_end = PY_SSIZE_T_MIN, size = mask_words * 8;
    if (!PyArg_ParseTuple(arguments, "y#nO!y#y#", &text.at, &text.size, &shift, &PyList_Type, &ends, &kinds.at,
                          &kinds.size, &masks.at, &masks.size)
        || !is_loaded() || find_runs(&words, text, ALNUM) < 0)
        return NULL;
    make_words(&words);
    words.shift = shift;
    PyObject *places = PyList_New(0);
    for (index_t at = REACH + 1; places && !words.failed && at < words.count - REACH - 1; at++) {
        while (part_end <= shift + words.spans[at].start && part < kinds.size && !words.failed) {
            PyObject *end = ++part < kinds.size ? PyList_GetItem(ends, part) : NULL;
            part_end = end ? PyLong_AsSsize_t(end) : PY_SSIZE_T_MAX;
            words.failed = PyErr_Occurred() != NULL;
        }
        index_t kind = part < kinds.size ? kinds.at[part] : 0;
        if (kind && kind * size <= masks.size) check_word(&words, at, slice(masks, (kind - 1) * size, kind * size), places);
    }
    PyMem_Free(words.spans);
    if (words.failed) Py_CLEAR(places);
    return places;
}
