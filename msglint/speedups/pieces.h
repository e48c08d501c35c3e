/* Cut a text where the lexer's pattern would, for the simple forms of syntax/literals.py.
 * The gate needs to know where strings are in every file, and the pattern takes five times as long. */

enum { ESCAPES = 1, MULTILINE = 2, DOUBLES = 4, SPLICES = 8, LINES = 16, CHARACTER = 32, HARD = 64 };
enum { MOST_FORMS = 16, LONGEST_ESCAPE = 8, NO_PIECE = -1, ASK = -2 };
typedef struct { Text opening, after, closing; int flags; } Form;

static int starts_with(Text text, index_t at, Text start) {
    return start.size <= text.size - at && text.at[at] == start.at[0] && !memcmp(text.at + at, start.at, start.size);
}

static index_t line_end(Text text, index_t at) {
    const byte *found = memchr(text.at + at, '\n', text.size - at);
    return found ? found - text.at : text.size;
}

static index_t comment_lines_end(Text text, index_t at, Form *form) {
    for (;;) {
        index_t end = line_end(text, at);
        for (at = end + 1; has(text, at, ' ') || has(text, at, '\t');) at++;
        if (!starts_with(text, at, form->opening)) return end;
    }
}

static index_t character_end(Text text, index_t at) {
    index_t last = at + 1;
    if (has(text, at, '\\')) at += 2, last = at + LONGEST_ESCAPE;
    else if (has(text, at, '\'')) return NO_PIECE;
    while (at < last && at < text.size && text.at[at] != '\'' && text.at[at] != '\n') at++;
    return has(text, at, '\'') ? at + 1 : NO_PIECE;
}

static index_t quoted_end(Text text, index_t at, Form *form) {
    for (index_t depth = 0; at < text.size; at++) {
        byte here = text.at[at];
        if (here == form->closing.at[0] && starts_with(text, at, form->closing)) {
            if (!(form->flags & DOUBLES && has(text, at + 1, here))) return depth ? ASK : at + form->closing.size;
            at++;
        } else if (here == '\\' && form->flags & ESCAPES) {
            if (++at == text.size) return ASK;
        } else if (here == '\n' && !(form->flags & MULTILINE)) {
            break;
        }
        if (form->flags & SPLICES) depth += (text.at[at] == '{') - (text.at[at] == '}' && depth);
    }
    return form->flags & SPLICES ? ASK : at;
}

static index_t piece_end(Text text, index_t at, Form *forms, index_t count) {
    for (Form *form = forms; form < forms + count; form++) {
        if (!starts_with(text, at, form->opening)) continue;
        if (form->after.size && !(at && memchr(form->after.at, text.at[at - 1], form->after.size))) continue;
        index_t inside = at + form->opening.size;
        if (form->flags & HARD) return ASK;
        if (form->flags & LINES) return comment_lines_end(text, inside, form);
        return form->flags & CHARACTER ? character_end(text, inside) : quoted_end(text, inside, form);
    }
    return NO_PIECE;
}

static int append_number(PyObject *list, index_t number) {
    PyObject *item = PyLong_FromSsize_t(number);
    int result = item ? PyList_Append(list, item) : -1;
    Py_XDECREF(item);
    return result;
}

static PyObject *piece_starts(PyObject *module, PyObject *arguments) {
    Text text;
    Form forms[MOST_FORMS];
    byte opens[256] = {0};
    PyObject *listed, *ask;
    if (!PyArg_ParseTuple(arguments, "y#O!O", &text.at, &text.size, &PyTuple_Type, &listed, &ask)) return NULL;
    index_t count = PyTuple_Size(listed);
    for (Form *form = forms; form < forms + count; form++) {
        if (count > MOST_FORMS) return PyErr_Format(PyExc_ValueError, "there are too many forms");
        if (!PyArg_Parse(PyTuple_GetItem(listed, form - forms), "(y#y#y#i)", &form->opening.at, &form->opening.size,
                         &form->after.at, &form->after.size, &form->closing.at, &form->closing.size, &form->flags))
            return NULL;
        if (!form->opening.size || !form->closing.size) return PyErr_Format(PyExc_ValueError, "a mark is empty");
        opens[form->opening.at[0]] = 1;
    }
    PyObject *starts = PyList_New(0);
    int failed = !starts || append_number(starts, 0);
    for (index_t at = 0; !failed && at < text.size; at++) {
        if (!opens[text.at[at]]) continue;
        index_t end = piece_end(text, at, forms, count);
        if (end == ASK) {
            PyObject *answer = PyObject_CallFunction(ask, "n", at);
            end = answer ? PyLong_AsSsize_t(answer) : NO_PIECE;
            Py_XDECREF(answer);
            failed = PyErr_Occurred() != NULL;
        }
        if (failed || end <= at || end > text.size) continue;
        failed = append_number(starts, at) || append_number(starts, end);
        at = end - 1;
    }
    if (failed || append_number(starts, text.size)) Py_CLEAR(starts);
    return starts;
}

static int is_one_of(byte mark, const char *marks) { return mark && strchr(marks, mark); }

/* Whether code surely joins no literals. `_as_link` in syntax/messages.py says what does. */
static int parts_messages(Text code) {
    index_t first = 0, last = code.size - 1;
    while (last > 0 && last > code.size - 3 && is(code, last, LETTER)) last--; /* A literal's prefix. */
    while (last > 0 && code.at[last] <= ' ') last--;
    while (first < last && code.at[first] <= ' ') first++;
    return is_one_of(code.at[first], ",:=()[]{}") || is_one_of(code.at[last], ",:=()[]{}") || memchr(code.at, ';', code.size);
}

/* The text with `)000(` for all such code. The gate then has few words to read, and sees where messages end. */
static PyObject *without_code(PyObject *module, PyObject *arguments) {
    Text text;
    PyObject *starts;
    if (!PyArg_ParseTuple(arguments, "y#O!", &text.at, &text.size, &PyList_Type, &starts)) return NULL;
    PyObject *result = PyBytes_FromStringAndSize(NULL, text.size);
    if (!result) return NULL;
    char *copy = memcpy(PyBytes_AsString(result), text.at, text.size);
    for (index_t part = 0; result && part + 1 < PyList_Size(starts); part += 2) {
        index_t start = PyLong_AsSsize_t(PyList_GetItem(starts, part));
        index_t end = start < 0 ? -1 : PyLong_AsSsize_t(PyList_GetItem(starts, part + 1));
        if (end < 0 && PyErr_Occurred()) Py_CLEAR(result);
        if (end < 3 || end > text.size || start > end - 3 || !parts_messages(slice(text, start, end))) continue;
        memset(copy + start, '0', end - start);
        copy[start] = has(text, start - 1, '"') ? ')' : '\n'; /* After a comment's last space, a value may follow. */
        copy[end - 1] = '(';
    }
    return result;
}
