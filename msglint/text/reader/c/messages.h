/* The twin of pure/messages.py: a comment, a paragraph or joined literals, as a person reads them. */

#ifndef MSGLINT_MESSAGES_H
#define MSGLINT_MESSAGES_H

#include "segments.h"

typedef struct {
    Py_ssize_t first_segment;
    Py_ssize_t last_segment;
    Bytes text; /* As long as the source that it covers, with all but the words blanked. */
} Message;

/* `joins` is a tuple of bytes. What the message held before is dropped. */
bool read_message(Message *message, const Segments *segments, PyObject *joins, Py_ssize_t index);

#endif
