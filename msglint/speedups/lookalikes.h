/* The twin of screens/pure/lookalikes.py. */

enum { SHORTEST_COUNTED = 4, LONGEST_COUNTED = 24, MOST_RARE_USES = 2, COMMON_ELSEWHERE = 100, ENDS = 1 << 16 };

typedef struct { uint64_t hash; Text word; index_t uses; } Tally;
typedef struct { Tally *slots; size_t mask, filled; } Tallies;

/* Letter case is one bit. Like `hash_of`, it reads up to seven bytes past the word. */
static inline uint64_t hash_in_any_case(Text word) {
    uint64_t lowered[LONGEST_COUNTED / 8 + 1];
    for (index_t i = 0; 8 * i < word.size; i++) {
        memcpy(lowered + i, word.at + 8 * i, 8);
        lowered[i] |= 0x2020202020202020u;
    }
    return hash_of((Text){(byte *)lowered, word.size}, 0);
}

/* The word's slot, or the empty one where it belongs. */
static inline Tally *tally_of(Tallies *all, uint64_t hash) {
    size_t at = hash & all->mask;
    while (all->slots[at].uses && all->slots[at].hash != hash) at = (at + 1) & all->mask;
    return all->slots + at;
}

static int make_room(Tallies *all, size_t size) {
    Tallies larger = {PyMem_Calloc(size, sizeof(Tally)), size - 1, all->filled};
    if (!larger.slots) return PyErr_NoMemory(), -1;
    for (size_t at = 0; all->slots && at <= all->mask; at++)
        if (all->slots[at].uses) *tally_of(&larger, all->slots[at].hash) = all->slots[at];
    PyMem_Free(all->slots);
    *all = larger;
    return 0;
}

static int tally_words(Tallies *all, Runs *tokens) {
    Text word;
    for (index_t run = 0; run < tokens->count; run++) {
        Text token = run_at(tokens, run);
        for (index_t at = 0; token.size - at >= SHORTEST_COUNTED && (word = next_word(token, &at)).size;) {
            if (word.size < SHORTEST_COUNTED || word.size > LONGEST_COUNTED) continue;
            if (word.at[word.size - 2] == '\'' || word.at[word.size - 3] == '\'') continue;
            uint64_t hash = hash_in_any_case(word);
            Tally *tally = tally_of(all, hash);
            if (tally->uses++) continue;
            tally->hash = hash, tally->word = word;
            if (2 * ++all->filled > all->mask && make_room(all, 4 * (all->mask + 1)) < 0) return -1;
        }
    }
    return 0;
}

static int is_rare_elsewhere(Text word, Question unused) {
    Text entry = look_up(lexicon, 0, word);
    int count = 0;
    for (index_t at = 1; at < entry.size && count < COMMON_ELSEWHERE; at++) count = 10 * count + (entry.at[at] & 15);
    return count < COMMON_ELSEWHERE;
}

static int add_if_used(PyObject *found, Tallies *all, Tally *rare, byte *letters, index_t size) {
    Tally *other = tally_of(all, hash_of((Text){letters, size}, 0));
    if (other->uses <= MOST_RARE_USES) return 0;
    PyObject *entry = Py_BuildValue("NNnn", lowered(rare->word), lowered(other->word), rare->uses, other->uses);
    int result = entry ? PySet_Add(found, entry) : -1;
    Py_XDECREF(entry);
    return result;
}

/* Try every slip from one place to another. That takes no longer for a text of more words. */
static int add_lookalikes(PyObject *found, Tallies *all, Tally *rare, index_t first, index_t last) {
    byte word[LONGEST_COUNTED], longer[LONGEST_COUNTED + 9] = {0}, same[LONGEST_COUNTED + 9] = {0};
    index_t size = rare->word.size;
    int failed = 0;
    for (index_t i = 0; i < size; i++) word[i] = lower(rare->word.at[i]);
    for (index_t at = first < 0 ? 0 : first; !failed && at <= last; at++) {
        memcpy(longer, word, at), memcpy(longer + at + 1, word + at, size - at), memcpy(same, word, size);
        for (byte letter = 'a'; !failed && letter <= 'z'; letter++) {
            longer[at] = same[at] = letter;
            failed = add_if_used(found, all, rare, longer, size + 1) || (at < size && add_if_used(found, all, rare, same, size));
        }
        if (failed || at == size) break;
        memcpy(same + at, word + at + 1, size - at - 1);
        failed = add_if_used(found, all, rare, same, size - 1);
        if (failed || at + 1 == size) continue;
        memcpy(same, word, size);
        same[at] = word[at + 1], same[at + 1] = word[at];
        failed = add_if_used(found, all, rare, same, size);
    }
    return -failed;
}

/* `ends` has a bit for each start and each end of a much used word. This adds a word's, or else finds how
 * many of its letters from one end another may share. Only between those two can it have a slip. */
static inline index_t shared_letters(byte *ends, Text word, int from_end, int is_added) {
    uint32_t hash = from_end;
    for (index_t i = 0; i < word.size; i++) {
        hash = (hash + 2 * (word.at[from_end ? word.size - 1 - i : i] & 31)) * 0x9E3779B1u;
        uint32_t bit = hash / (UINT32_MAX / ENDS + 1);
        if (is_added) ends[bit / 8] |= 1 << bit % 8;
        else if (!(ends[bit / 8] >> bit % 8 & 1)) return i;
    }
    return word.size;
}

static PyObject *lookalikes(PyObject *module, PyObject *arguments) {
    Text text;
    Runs tokens;
    Tallies all = {NULL, 0, 0};
    if (!PyArg_ParseTuple(arguments, "y#", &text.at, &text.size) || !is_loaded() || find_runs(&tokens, text, LETTER | GLUE) < 0)
        return NULL;
    PyObject *found = make_room(&all, 512) < 0 || tally_words(&all, &tokens) < 0 ? NULL : PySet_New(NULL);
    byte ends[ENDS / 8] = {0};
    for (size_t at = 0; found && at <= all.mask; at++)
        for (int from_end = 0; from_end < 2 && all.slots[at].uses > MOST_RARE_USES; from_end++)
            shared_letters(ends, all.slots[at].word, from_end, 1);
    for (size_t at = 0; found && at <= all.mask; at++) {
        Tally *tally = all.slots + at;
        Text word = tally->word;
        if (!tally->uses || tally->uses > MOST_RARE_USES) continue;
        index_t first = word.size - 2 - shared_letters(ends, word, 1, 0), last = shared_letters(ends, word, 0, 0);
        if (first <= last && recall(word, IS_RARE, is_rare_elsewhere) && add_lookalikes(found, &all, tally, first, last) < 0)
            Py_CLEAR(found);
    }
    PyMem_Free(all.slots);
    PyMem_Free(tokens.spans);
    return found;
}
