/* Arrays that grow. One of all zeros is empty. */

#ifndef MSGLINT_ARRAY_H
#define MSGLINT_ARRAY_H

#include "text.h"

#define ARRAY_OF(Item)       \
    struct {                 \
        Item *items;         \
        Py_ssize_t count;    \
        Py_ssize_t capacity; \
    }

typedef ARRAY_OF(byte) Bytes;

/* Make room for `more` items. False, with an exception set, if there is no memory. */
#define RESERVE(array, more)                         \
    ((array)->count + (more) <= (array)->capacity || \
     array_grow(&(array)->items, &(array)->capacity, (array)->count + (more), sizeof *(array)->items))

#define AT(array, index) ((array)->items[checked_index(index, (array)->count)])

/* Add an item for which there is room. */
#define PUSH(array, item) ((array)->items[checked_index((array)->count++, (array)->capacity)] = (item))

static inline Py_ssize_t
checked_index(Py_ssize_t index, Py_ssize_t limit)
{
    assert(0 <= index && index < limit);
    (void)limit;
    return index;
}

static inline Text
text_of_array(const Bytes *bytes)
{
    return bytes->count ? (Text){bytes->items, bytes->count} : text_of_string("");
}

bool array_grow(void *items_field, Py_ssize_t *capacity, Py_ssize_t needed, size_t item_size);
bool append_text(Bytes *bytes, Text text);
bool append_spaces(Bytes *bytes, Py_ssize_t count);

/* As `PyArg_ParseTuple` needs. False, with an exception set, for anything else. */
bool is_tuple(PyObject *object);

/* Append a new reference to a list, and give it up. False if it is NULL, or cannot be added. */
bool append_new(PyObject *list, PyObject *item);

#endif
