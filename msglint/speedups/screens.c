/* The screens, in C. Each part has a twin in Python, which is the reference: read that first.
 * Nothing here knows any English, or any programming language. The parts make one unit, so that they inline. */

#define Py_LIMITED_API 0x030A0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The only way to a buffer in the stable ABI of 3.10. Some later headers do not declare it. */
PyAPI_FUNC(int) PyObject_AsReadBuffer(PyObject *, const void **, Py_ssize_t *);
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

#include "text.h"
#include "tables.h"
#include "words.h"
#include "lookalikes.h"
#include "pieces.h"
#include "gate.h"

static PyMethodDef functions[] = {
    {"load", load, METH_VARARGS, NULL},
    {"count_words", count_words, METH_VARARGS, NULL},
    {"unknown_words", unknown_words, METH_VARARGS, NULL},
    {"neighbours", neighbours, METH_VARARGS, NULL},
    {"lookalikes", lookalikes, METH_VARARGS, NULL},
    {"piece_starts", piece_starts, METH_VARARGS, NULL},
    {"without_code", without_code, METH_VARARGS, NULL},
    {"phrase_places", phrase_places, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_screens", NULL, -1, functions};

PyMODINIT_FUNC PyInit__screens(void) {
    for (uint32_t value = 0; value < 256; value++) {
        uint32_t crc = value;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
        crc_of[value] = crc;
        kind_of[value] = value - 'a' < 26 ? LOWER : value - 'A' < 26 ? UPPER : value - '0' < 10 || value == '_' ? DIGIT : 0;
    }
    kind_of['"'] = kind_of['`'] = QUOTE, kind_of['\''] = QUOTE | GLUE, kind_of['-'] = kind_of['\\'] = GLUE;
    return PyModule_Create(&definition);
}
