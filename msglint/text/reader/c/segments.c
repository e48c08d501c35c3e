#include "segments.h"

#define MOST_DELIMITERS 16
#define NO_PIECE (-1)
#define ASK_PYTHON (-2)
#define FAILED (-3)

/* As `Simple` in text/literals.py describes one. */
typedef struct {
    Text opening;
    const char *after; /* The characters of which one must come before it, if any. */
    Text closing;
    int flags;
} Delimiters;

typedef struct {
    Delimiters delimiters[MOST_DELIMITERS];
    Py_ssize_t delimiter_count;
    bool opens[256];
    Text form_by_first;
    byte rest_form;
    int has_docstrings;
    PyObject *load_match; /* Gives a function from an offset to the pattern's match there. */
    PyObject *match;      /* That function, once it is needed, */
    PyObject *end_name;   /* and the name of the method of a match. */
} Lexer;

static bool
parse_lexer(Lexer *lexer, PyObject *lexing)
{
    PyObject *delimiters;
    PyObject *forms;
    if (!is_tuple(lexing) ||
        !PyArg_ParseTuple(lexing, "O!SbpO", &PyTuple_Type, &delimiters, &forms, &lexer->rest_form,
                          &lexer->has_docstrings, &lexer->load_match)) {
        return false;
    }
    lexer->form_by_first = text_of_bytes(forms);
    lexer->delimiter_count = PyTuple_GET_SIZE(delimiters);
    if (lexer->delimiter_count > MOST_DELIMITERS || lexer->form_by_first.size != 256) {
        PyErr_SetString(PyExc_ValueError, "a language has too many delimiters, or too few forms");
        return false;
    }
    for (Py_ssize_t i = 0; i < lexer->delimiter_count; i++) {
        Delimiters *marks = &lexer->delimiters[i];
        PyObject *opening;
        PyObject *closing;
        PyObject *item = PyTuple_GET_ITEM(delimiters, i);
        if (!is_tuple(item) ||
            !PyArg_ParseTuple(item, "SySi", &opening, &marks->after, &closing, &marks->flags)) {
            return false;
        }
        marks->opening = text_of_bytes(opening);
        marks->closing = text_of_bytes(closing);
        if (marks->opening.size == 0 || marks->closing.size == 0) {
            PyErr_SetString(PyExc_ValueError, "the mark of a lexeme is empty");
            return false;
        }
        lexer->opens[marks->opening.bytes[0]] = true;
    }
    return true;
}

static Py_ssize_t
comment_lines_end(Text text, Py_ssize_t at, const Delimiters *marks)
{
    for (;;) {
        Py_ssize_t line_end = find_char(text, at, '\n');
        at = skip(text, line_end + 1, is_blank);
        if (!has_text_at(text, at, marks->opening)) {
            return line_end;
        }
    }
}

static Py_ssize_t
nested_comment_end(Text text, Py_ssize_t at, const Delimiters *marks)
{
    int depth = 1;
    while (depth > 0 && at < text.size) {
        if (depth < LITERALS_DEEPEST_COMMENT && has_text_at(text, at, marks->opening)) {
            depth++;
            at += marks->opening.size;
        }
        else if (has_text_at(text, at, marks->closing)) {
            depth--;
            at += marks->closing.size;
        }
        else {
            at++;
        }
    }
    return at;
}

static Py_ssize_t
character_end(Text text, Py_ssize_t at)
{
    Py_ssize_t limit = at + 1;
    if (char_at(text, at) == '\'') {
        return NO_PIECE;
    }
    if (char_at(text, at) == '\\') {
        at += 2;
        limit = at + LITERALS_LONGEST_ESCAPE;
    }
    while (at < limit && at < text.size && !is_one_of(text.bytes[at], "'\n")) {
        at++;
    }
    return char_at(text, at) == '\'' ? at + 1 : NO_PIECE;
}

static Py_ssize_t
block_end(Text text, Py_ssize_t at, const Delimiters *marks)
{
    while ((at = find_char(text, at, marks->closing.bytes[0])) < text.size) {
        if (has_text_at(text, at, marks->closing)) {
            return at + marks->closing.size;
        }
        at++;
    }
    return at;
}

/* Spliced code may hold quotes, so where a splice is open at the end, the pattern decides. */
static Py_ssize_t
quoted_end(Text text, Py_ssize_t at, const Delimiters *marks)
{
    Py_ssize_t open_splices = 0;
    for (; at < text.size; at++) {
        byte here = text.bytes[at];
        if (here == marks->closing.bytes[0] && has_text_at(text, at, marks->closing)) {
            bool is_doubled = (marks->flags & LITERALS_DOUBLES) && char_at(text, at + 1) == here;
            if (!is_doubled) {
                return open_splices ? ASK_PYTHON : at + marks->closing.size;
            }
            at++;
        }
        else if (here == '\\' && (marks->flags & LITERALS_ESCAPES)) {
            at++;
            if (at == text.size) {
                return ASK_PYTHON;
            }
        }
        else if (here == '\n' && !(marks->flags & LITERALS_MULTILINE)) {
            break;
        }
        if (marks->flags & LITERALS_SPLICES) {
            if (text.bytes[at] == '{') {
                open_splices++;
            }
            else if (text.bytes[at] == '}' && open_splices > 0) {
                open_splices--;
            }
        }
    }
    return (marks->flags & LITERALS_SPLICES) ? ASK_PYTHON : at;
}

static Py_ssize_t
blank_line_end(Text text, Py_ssize_t line, const Delimiters *marks)
{
    Py_ssize_t first = skip(text, line, is_blank);
    bool is_blank_line = char_at(text, first) == '\n';
    if (is_blank_line) {
        line = first + 1;
        first = skip(text, line, is_blank);
    }
    bool is_indented = is_blank_line && first > line && contains(marks->closing, ' ');
    if (is_indented || (first < text.size && contains(marks->closing, text.bytes[first]))) {
        return ASK_PYTHON;
    }
    return is_blank_line ? line : NO_PIECE;
}

static Py_ssize_t
delimited_end(Text text, Py_ssize_t start, const Delimiters *marks)
{
    Py_ssize_t inside = start + marks->opening.size;
    if (marks->flags & LITERALS_HARD) {
        return ASK_PYTHON;
    }
    if (marks->flags & LITERALS_BLANK_LINE) {
        return blank_line_end(text, inside, marks);
    }
    if (marks->flags & LITERALS_NO_CLOSING) {
        return inside < text.size ? inside + 1 : NO_PIECE;
    }
    if (marks->flags & LITERALS_LINES) {
        return comment_lines_end(text, inside, marks);
    }
    if (marks->flags & LITERALS_NESTS) {
        return nested_comment_end(text, inside, marks);
    }
    if (marks->flags & LITERALS_ONE_CHARACTER) {
        return character_end(text, inside);
    }
    if (marks->flags == LITERALS_MULTILINE) {
        return block_end(text, inside, marks);
    }
    return quoted_end(text, inside, marks);
}

static Py_ssize_t
ask_python(Lexer *lexer, Text text, Py_ssize_t start)
{
    if (lexer->match == NULL) {
        lexer->end_name = PyUnicode_InternFromString("end");
        lexer->match = lexer->end_name ? PyObject_CallNoArgs(lexer->load_match) : NULL;
    }
    PyObject *match = lexer->match ? PyObject_CallFunction(lexer->match, "n", start) : NULL;
    if (match == Py_None) {
        Py_DECREF(match);
        return NO_PIECE;
    }
    PyObject *answer = match ? PyObject_CallMethodNoArgs(match, lexer->end_name) : NULL;
    Py_XDECREF(match);
    if (answer == NULL) {
        return FAILED;
    }
    Py_ssize_t end = PyLong_AsSsize_t(answer);
    Py_DECREF(answer);
    if (PyErr_Occurred()) {
        return FAILED;
    }
    return start < end && end <= text.size ? end : NO_PIECE;
}

static Py_ssize_t
lexeme_end(Lexer *lexer, Text text, Py_ssize_t start)
{
    int previous = start > 0 ? text.bytes[start - 1] : '\n';
    for (Py_ssize_t i = 0; i < lexer->delimiter_count; i++) {
        const Delimiters *marks = &lexer->delimiters[i];
        if (has_text_at(text, start, marks->opening) &&
            (!*marks->after || is_one_of(previous, marks->after))) {
            Py_ssize_t end = delimited_end(text, start, marks);
            return end == ASK_PYTHON ? ask_python(lexer, text, start) : end;
        }
    }
    return NO_PIECE;
}

static Py_ssize_t
next_opening(const Lexer *lexer, Text text, Py_ssize_t at)
{
    /* Four at a time takes half the instructions. */
    const bool *opens = lexer->opens;
    for (; at + 4 <= text.size; at += 4) {
        const byte *next = text.bytes + at;
        if (opens[next[0]] | opens[next[1]] | opens[next[2]] | opens[next[3]]) {
            break;
        }
    }
    while (at < text.size && !opens[text.bytes[at]]) {
        at++;
    }
    return at;
}

static bool
is_docstring(const Segments *segments, Py_ssize_t index)
{
    Text lexeme = segment_at(segments, index);
    if (!has_at(lexeme, 0, "\"\"\"") && !has_at(lexeme, 0, "'''")) {
        return false;
    }
    Text after = segment_at(segments, index + 1);
    int next = char_at(after, skip_some(after, 0, LEXER_LAYOUT, after.size));
    if (char_at(after, 0) == '.' || is_one_of(next, LEXER_FOLLOWS_AN_OPERAND)) {
        return false;
    }
    Text code = strip_end(segment_at(segments, index - 1), LEXER_PREFIX_LETTERS);
    Py_ssize_t line_start = code.size;
    while (line_start > 0 && code.bytes[line_start - 1] != '\n') {
        line_start--;
    }
    Text line = strip(slice(code, line_start, code.size), LEXER_LAYOUT);
    if (line.size > 0 || (line_start == 0 && index > 1)) {
        bool defines = has_at(line, 0, "def ") || has_at(line, 0, "async def ") || has_at(line, 0, "class ");
        return defines && last_char(line) == ':';
    }
    code = strip_end(code, LEXER_LAYOUT);
    while (code.size == 0 && index > 1 && char_at(segment_at(segments, index - 2), 0) == '#') {
        index -= 2;
        code = strip_end(segment_at(segments, index - 1), LEXER_LAYOUT);
    }
    return !is_one_of(last_char(code), LEXER_CONTINUES_AN_EXPRESSION);
}

static bool
add_segment(Segments *segments, Py_ssize_t end, byte form)
{
    if (!RESERVE(&segments->starts, 1) || !RESERVE(&segments->forms, 1)) {
        return false;
    }
    PUSH(&segments->starts, end);
    PUSH(&segments->forms, form);
    return true;
}

static bool
cut_with(Segments *segments, Lexer *lexer)
{
    if (!RESERVE(&segments->starts, 1)) {
        return false;
    }
    PUSH(&segments->starts, 0);
    Text text = segments->text;
    Py_ssize_t at = 0;
    while ((at = next_opening(lexer, text, at)) < text.size) {
        byte first = text.bytes[at];
        Py_ssize_t end = lexeme_end(lexer, text, at);
        if (end == NO_PIECE) {
            at++;
            continue;
        }
        if (end == FAILED || !add_segment(segments, at, lexer->rest_form) ||
            !add_segment(segments, end, lexer->form_by_first.bytes[first])) {
            return false;
        }
        at = end;
    }
    if (!add_segment(segments, text.size, lexer->rest_form)) {
        return false;
    }
    for (Py_ssize_t index = 1; lexer->has_docstrings && index < segment_count(segments); index += 2) {
        if (is_docstring(segments, index)) {
            AT(&segments->forms, index) = LEXER_COMMENT_FORM;
        }
    }
    return true;
}

bool
cut_segments(Segments *segments, PyObject *lexing)
{
    Lexer lexer = {0};
    bool is_cut = parse_lexer(&lexer, lexing) && cut_with(segments, &lexer);
    Py_XDECREF(lexer.match);
    Py_XDECREF(lexer.end_name);
    return is_cut;
}

bool
take_segments(Segments *segments, PyObject *starts_and_forms)
{
    PyObject *starts;
    PyObject *forms;
    if (!is_tuple(starts_and_forms) ||
        !PyArg_ParseTuple(starts_and_forms, "O!S", &PyList_Type, &starts, &forms)) {
        return false;
    }
    Py_ssize_t count = PyList_GET_SIZE(starts);
    if (!RESERVE(&segments->starts, count) || !append_text(&segments->forms, text_of_bytes(forms))) {
        return false;
    }
    bool is_whole = count > 1 && count == segment_count(segments) + 1;
    Py_ssize_t reached = 0;
    for (Py_ssize_t i = 0; is_whole && i < count; i++) {
        Py_ssize_t start = PyLong_AsSsize_t(PyList_GET_ITEM(starts, i));
        if (start == -1 && PyErr_Occurred()) {
            return false;
        }
        is_whole = i == 0 ? start == 0 : start >= reached;
        reached = start;
        PUSH(&segments->starts, start);
    }
    if (!is_whole || reached != segments->text.size) {
        PyErr_SetString(PyExc_ValueError, "the segments do not make up the text");
        return false;
    }
    return true;
}

Py_ssize_t
segment_index(const Segments *segments, Py_ssize_t offset)
{
    Py_ssize_t low = 0;
    Py_ssize_t high = segment_count(segments);
    while (high - low > 1) {
        Py_ssize_t middle = low + (high - low) / 2;
        if (AT(&segments->starts, middle) <= offset) {
            low = middle;
        }
        else {
            high = middle;
        }
    }
    return low;
}

void
segments_free(Segments *segments)
{
    PyMem_Free(segments->starts.items);
    PyMem_Free(segments->forms.items);
}
