#include "fits.h"

#include "cases.h"
#include "messages.h"
#include "tokens.h"

typedef struct {
    const Segments *segments;
    Vocabulary *vocabulary;
    Message message;
    Text source; /* Of the message, if it is literals that are joined. Else it is empty. */
    Tokens tokens;
    PyObject *packed_tokens; /* NULL until a pattern fits in the message. */
    uint32_t groups;
    PyObject *fits;
} Fitter;

/* Whether the tokens on one side of the anchor fit the slots at `*at`, which then moves past those. */
static bool
side_fits(const Fitter *fitter, size_t *at, Py_ssize_t anchor, Py_ssize_t step)
{
    const Vocabulary *vocabulary = fitter->vocabulary;
    Text numbers = vocabulary->patterns.appendix;
    Py_ssize_t index = anchor + step;
    for (; number_at(numbers, *at) != 0; *at += 2) {
        uint32_t slot = number_at(numbers, *at);
        uint32_t most = number_at(numbers, *at + 1);
        if (most == 0 && !row_fills(vocabulary, AT(&fitter->tokens, index).row, slot)) {
            return false;
        }
        for (uint32_t taken = 0; taken < Py_MAX(most, 1); taken++) {
            Row row = AT(&fitter->tokens, index).row;
            if (row == vocabulary->edge_row || !row_fills(vocabulary, row, slot)) {
                break;
            }
            index += step;
        }
    }
    *at += 1;
    return true;
}

static bool
context_fits(const Fitter *fitter, size_t context, Py_ssize_t anchor)
{
    size_t at = context + 1;
    return side_fits(fitter, &at, anchor, 1) && side_fits(fitter, &at, anchor, -1);
}

static bool
pattern_fits(const Fitter *fitter, size_t pattern, Py_ssize_t anchor)
{
    Text numbers = fitter->vocabulary->patterns.appendix;
    size_t context = pattern + 2;
    if ((number_at(numbers, pattern) & fitter->groups) == 0 || !context_fits(fitter, context, anchor)) {
        return false;
    }
    for (uint32_t excuses = number_at(numbers, pattern + 1); excuses > 0; excuses--) {
        context += number_at(numbers, context);
        if (context_fits(fitter, context, anchor)) {
            return false;
        }
    }
    return true;
}

/* One of a row's sets of patterns. It is empty if the table is cut short. */
static inline Text
pattern_set(const Vocabulary *vocabulary, Row row, int which)
{
    Text numbers = vocabulary->patterns.appendix;
    int64_t size = 4 * (int64_t)vocabulary->pattern_set_size;
    int64_t start = 4 * ((int64_t)row + 1 + vocabulary->row_size) + which * size;
    return start + size <= numbers.size ? slice(numbers, start, start + size) : slice(numbers, 0, 0);
}

/* Add the patterns that a row anchors and that fit. The list is made when the first one does. */
static bool
add_patterns(const Fitter *fitter, Row row, Py_ssize_t anchor, PyObject **found)
{
    const Vocabulary *vocabulary = fitter->vocabulary;
    Text numbers = vocabulary->patterns.appendix;
    Text anchored = pattern_set(vocabulary, row, PATTERNS_ANCHORED);
    Text after = pattern_set(vocabulary, AT(&fitter->tokens, anchor + 1).row, PATTERNS_AFTER);
    Text before = pattern_set(vocabulary, AT(&fitter->tokens, anchor - 1).row, PATTERNS_BEFORE);
    Py_ssize_t size = Py_MIN(anchored.size, Py_MIN(after.size, before.size));
    uint32_t chunks = number_at(anchored, 0) & number_at(after, 0) & number_at(before, 0);
    for (; chunks != 0; chunks &= chunks - 1) {
        int chunk = lowest_bit(chunks);
        Py_ssize_t at = 4 + 8 * chunk;
        if (at + 8 > size) {
            break;
        }
        uint64_t possible =
            bits_at(anchored.bytes + at) & bits_at(after.bytes + at) & bits_at(before.bytes + at);
        for (; possible != 0; possible &= possible - 1) {
            size_t pattern = number_at(numbers, 1 + 64 * chunk + lowest_bit(possible));
            if (!pattern_fits(fitter, pattern, anchor)) {
                continue;
            }
            if (*found == NULL) {
                *found = PyList_New(0);
            }
            if (*found == NULL || !append_new(*found, PyLong_FromSize_t(pattern))) {
                return false;
            }
        }
    }
    return true;
}

static bool
is_repeat(Text text, Token previous, Token token)
{
    Py_ssize_t size = token.end - token.start;
    if (previous.row != token.row || token.kind != READING_WORD || previous.end - previous.start != size) {
        return false;
    }
    for (Py_ssize_t i = 0; i < size; i++) {
        if (folded(text.bytes[previous.start + i]) != folded(text.bytes[token.start + i])) {
            return false;
        }
    }
    return true;
}

static bool
is_tight(Text text, Token token)
{
    int mark = char_at(text, token.start);
    if (token.end != token.start + 1 || (mark != ',' && mark != '.')) {
        return false;
    }
    return is_letter(char_at(text, token.end)) || (mark == ',' && char_at(text, token.start - 1) == ' ');
}

/* Whether a quote was blanked right before it, and another right after the token before. */
static bool
is_joint(Text source, Text text, Token previous, Token token)
{
    if (source.size == 0 || token.kind != READING_WORD) {
        return false;
    }
    if (previous.start == previous.end || previous.end == token.start) {
        return false;
    }
    return char_at(source, previous.end) != char_at(text, previous.end) &&
           char_at(source, token.start - 1) != char_at(text, token.start - 1);
}

static PyObject *
pack_tokens(const Tokens *tokens)
{
    int32_t numbers[READING_TOKEN_NUMBERS];
    PyObject *packed = PyBytes_FromStringAndSize(NULL, tokens->count * sizeof numbers);
    for (Py_ssize_t index = 0; packed != NULL && index < tokens->count; index++) {
        Token token = AT(tokens, index);
        numbers[0] = token.start;
        numbers[1] = token.end;
        numbers[2] = token.kind;
        numbers[3] = token.is_decorated;
        memcpy(PyBytes_AS_STRING(packed) + index * sizeof numbers, numbers, sizeof numbers);
    }
    return packed;
}

static bool
add_fit(Fitter *fitter, Py_ssize_t anchor, PyObject *patterns)
{
    if (fitter->packed_tokens == NULL) {
        fitter->packed_tokens = pack_tokens(&fitter->tokens);
    }
    if (fitter->packed_tokens == NULL) {
        return false;
    }
    Py_ssize_t segment = fitter->message.first_segment;
    return append_new(fitter->fits, Py_BuildValue("nOOn", segment, patterns, fitter->packed_tokens, anchor));
}

static bool
fit_anchor(Fitter *fitter, Text text, Py_ssize_t anchor)
{
    const Vocabulary *vocabulary = fitter->vocabulary;
    Token token = AT(&fitter->tokens, anchor);
    PyObject *patterns = NULL;
    bool is_done = token.kind != READING_WORD || add_patterns(fitter, token.row, anchor, &patterns);
    if (is_done && is_repeat(text, AT(&fitter->tokens, anchor - 1), token)) {
        is_done = add_patterns(fitter, vocabulary->repeat_row, anchor, &patterns);
    }
    if (is_done && is_joint(fitter->source, text, AT(&fitter->tokens, anchor - 1), token)) {
        is_done = add_patterns(fitter, vocabulary->joint_row, anchor, &patterns);
    }
    if (is_done && is_tight(text, token)) {
        is_done = add_patterns(fitter, vocabulary->tight_row, anchor, &patterns);
    }
    if (is_done && patterns != NULL) {
        is_done = add_fit(fitter, anchor, patterns);
    }
    Py_XDECREF(patterns);
    return is_done;
}

static bool
fit_message(Fitter *fitter)
{
    const Message *message = &fitter->message;
    Text text = text_of_array(&message->text);
    Text first = segment_at(fitter->segments, message->first_segment);
    Text last = segment_at(fitter->segments, message->last_segment);
    int form = AT(&fitter->segments->forms, message->first_segment);
    /* Text that starts or ends with a space goes on out of sight. */
    Py_ssize_t quote_size = form == LEXER_STRING_FORM ? 1 : 0;
    bool is_open_before = form != LEXER_COMMENT_FORM && char_at(first, quote_size) == ' ';
    bool is_open_after = char_at(last, last.size - 1 - quote_size) == ' ';
    bool is_joined = message->first_segment < message->last_segment;
    fitter->source = (Text){first.bytes, is_joined ? text.size : 0};
    Py_CLEAR(fitter->packed_tokens);
    if (!tokenize(&fitter->tokens, fitter->vocabulary, text, is_open_before, is_open_after)) {
        return false;
    }
    for (Py_ssize_t anchor = 1; anchor < fitter->tokens.count - 1; anchor++) {
        if (!fit_anchor(fitter, text, anchor)) {
            return false;
        }
    }
    return true;
}

static bool
fit_messages(Fitter *fitter, PyObject *joins, const Spans *spans, const uint32_t groups_by_form[256])
{
    const Segments *segments = fitter->segments;
    Py_ssize_t index = 0;
    Py_ssize_t last_literal = -1;
    for (Py_ssize_t i = 0; i < spans->count; i++) {
        Span span = AT(spans, i);
        bool is_partial = span.start > 0 || span.end < segments->text.size;
        Py_ssize_t last_index =
            Py_MIN(segment_index(segments, span.end) + READING_NEARBY_SEGMENTS, segment_count(segments) - 1);
        index = Py_MAX(index, segment_index(segments, span.start) - READING_NEARBY_SEGMENTS);
        for (; index <= last_index; index++) {
            int form = AT(&segments->forms, index);
            bool is_literal = form == LEXER_STRING_FORM;
            fitter->groups = groups_by_form[form];
            if (fitter->groups == 0 || (is_literal && index <= last_literal)) {
                continue;
            }
            /* A lone word is no sentence, but a literal may be joined to others outside the spans. */
            if (!(is_partial && is_literal) && !contains(segment_at(segments, index), ' ')) {
                continue;
            }
            if (!read_message(&fitter->message, segments, joins, index) || !fit_message(fitter)) {
                return false;
            }
            if (is_literal) {
                last_literal = fitter->message.last_segment;
            }
        }
    }
    return true;
}

PyObject *
find_fits(const Segments *segments, Vocabulary *vocabulary, PyObject *joins, const Spans *spans,
          PyObject *wanted)
{
    uint32_t groups_by_form[256] = {0};
    for (Py_ssize_t form = 0; form < PyTuple_GET_SIZE(wanted) && form < 256; form++) {
        groups_by_form[form] = (uint32_t)PyLong_AsUnsignedLong(PyTuple_GET_ITEM(wanted, form));
        if (PyErr_Occurred()) {
            return NULL;
        }
    }
    Fitter fitter = {.segments = segments, .vocabulary = vocabulary, .fits = PyList_New(0)};
    if (fitter.fits != NULL && !fit_messages(&fitter, joins, spans, groups_by_form)) {
        Py_CLEAR(fitter.fits);
    }
    Py_XDECREF(fitter.packed_tokens);
    PyMem_Free(fitter.message.text.items);
    PyMem_Free(fitter.tokens.items);
    return fitter.fits;
}
