/* The mapped tables, as dictionary/table.py writes them. One may be damaged, so every offset is checked. */

enum { BUCKETS = 1 << 16, HASHED_BYTES = 8, HEADER_BYTES = (BUCKETS + 1) * 4, LONGEST_WORD = 60 };
enum { REACH = 5, COLUMNS = 1 + 2 * REACH, MOST_MASK_WORDS = 64 }; /* As in screens/gate_table.py. */
enum { STRANGER_ROW, MARK_ROW, EDGE_ROW, REPEAT_ROW, TIGHT_ROW };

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
typedef enum { IS_CLEARED, IS_KNOWN, IS_RARE, ROW, FIRST_ROW, GAP_FROM_LEFT, GAP_FROM_RIGHT } Question;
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

static inline int answer_for(uint64_t hash) {
    uint64_t slot = memo[hash & ANSWER];
    return (slot ^ hash) <= ANSWER ? (int)(slot & ANSWER) : -1;
}

static inline void keep_answer(uint64_t hash, int answer) { memo[hash & ANSWER] = (hash & ~(uint64_t)ANSWER) | answer; }

/* `work_out` gives an answer of 16 bits, or -1 after an exception. */
static inline int recall(Text text, Question question, int (*work_out)(Text, Question)) {
    uint64_t hash = hash_of(text, question);
    int answer = answer_for(hash);
    if (answer < 0 && (answer = work_out(text, question)) >= 0) keep_answer(hash, answer);
    return answer;
}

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
