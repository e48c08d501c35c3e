#include "hunks.h"

PyObject *
new_side(Text hunk)
{
    /* Each line loses its sign, and its line break moves to its end, so the content is no longer. */
    PyObject *content = PyBytes_FromStringAndSize(NULL, hunk.size);
    PyObject *added = content ? PyList_New(0) : NULL;
    Py_ssize_t size = 0;
    Py_ssize_t number = 0;
    for (Py_ssize_t end = find_char(hunk, 0, '\n'); added != NULL && end < hunk.size;) {
        Py_ssize_t start = end + 1;
        end = find_char(hunk, start, '\n');
        int sign = char_at(hunk, start);
        if (sign == '-') {
            continue;
        }
        Text line = slice(hunk, Py_MIN(start + 1, end), end);
        char *written = PyBytes_AS_STRING(content) + size;
        memcpy(written, line.bytes, line.size);
        written[line.size] = '\n';
        size += line.size + 1;
        number++;
        if (sign == '+' && !append_new(added, PyLong_FromSsize_t(number))) {
            Py_CLEAR(added);
        }
    }
    if (added == NULL || _PyBytes_Resize(&content, size) < 0) {
        Py_XDECREF(content);
        Py_XDECREF(added);
        return NULL;
    }
    return Py_BuildValue("NN", content, added);
}
