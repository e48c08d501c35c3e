#include "array.h"

#define FIRST_CAPACITY 256

bool
array_grow(void *items_field, Py_ssize_t *capacity, Py_ssize_t needed, size_t item_size)
{
    if (needed > PY_SSIZE_T_MAX / 2 / (Py_ssize_t)item_size) {
        PyErr_NoMemory();
        return false;
    }
    Py_ssize_t larger = Py_MAX(needed + needed / 2, FIRST_CAPACITY);
    /* The field is a pointer of any type, which C lets only memcpy touch. */
    void *items;
    memcpy(&items, items_field, sizeof items);
    items = PyMem_Realloc(items, larger * item_size);
    if (items == NULL) {
        PyErr_NoMemory();
        return false;
    }
    memcpy(items_field, &items, sizeof items);
    *capacity = larger;
    return true;
}

bool
append_text(Bytes *bytes, Text text)
{
    if (text.size == 0) {
        return true;
    }
    if (!RESERVE(bytes, text.size)) {
        return false;
    }
    memcpy(bytes->items + bytes->count, text.bytes, text.size);
    bytes->count += text.size;
    return true;
}

bool
append_spaces(Bytes *bytes, Py_ssize_t count)
{
    if (!RESERVE(bytes, count)) {
        return false;
    }
    for (Py_ssize_t i = 0; i < count; i++) {
        PUSH(bytes, ' ');
    }
    return true;
}

bool
append_new(PyObject *list, PyObject *item)
{
    bool is_added = item != NULL && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    return is_added;
}

bool
is_tuple(PyObject *object)
{
    if (!PyTuple_Check(object)) {
        PyErr_SetString(PyExc_TypeError, "expected a tuple");
        return false;
    }
    return true;
}
