/* The reader, in C. Its twin in pure/ is the reference, and text/reading.py says what both give.
 * It knows no English: words and patterns come from the compiled tables. */

#include "fits.h"
#include "hunks.h"
#include "lookalikes.h"
#include "messages.h"
#include "names.h"

#include <structmember.h>

typedef struct {
    PyTypeObject *reading_type;
} ModuleState;

typedef struct {
    PyObject ob_base;
    Vocabulary vocabulary;
    const Words *pointed_at; /* Whose uses the vocabulary's words point at. It is only compared. */
} Reader;

/* It holds only bytes, strings and numbers besides its reader, so it is in no cycle. */
typedef struct {
    PyObject ob_base;
    Reader *reader;
    PyObject *content;
    PyObject *joins;
    Segments segments;
    Words words;
    Names names;
    PyObject *suspects;
    PyObject *lookalikes;
    PyObject *stray_names;
    PyObject *fits;
} Reading;

static void
free_object(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    type->tp_free(self);
    Py_DECREF(type);
}

static void
reading_dealloc(PyObject *self)
{
    Reading *reading = (Reading *)self;
    segments_free(&reading->segments);
    words_free(&reading->words);
    PyMem_Free(reading->names.items);
    Py_XDECREF(reading->reader);
    Py_XDECREF(reading->content);
    Py_XDECREF(reading->joins);
    Py_XDECREF(reading->suspects);
    Py_XDECREF(reading->lookalikes);
    Py_XDECREF(reading->stray_names);
    Py_XDECREF(reading->fits);
    free_object(self);
}

static Vocabulary *
vocabulary_for(Reading *reading)
{
    Reader *reader = reading->reader;
    if (reader->pointed_at != &reading->words) {
        point_at_uses(&reading->words, &reader->vocabulary);
        reader->pointed_at = &reading->words;
    }
    return &reader->vocabulary;
}

static PyObject *
reading_segments(PyObject *self, PyObject *Py_UNUSED(arguments))
{
    const Segments *segments = &((Reading *)self)->segments;
    Py_ssize_t size = segments->starts.count * (Py_ssize_t)sizeof(Py_ssize_t);
    return Py_BuildValue("y#y#", segments->starts.items, size, segments->forms.items, segments->forms.count);
}

static PyObject *
reading_message(PyObject *self, PyObject *argument)
{
    Reading *reading = (Reading *)self;
    Py_ssize_t index = PyLong_AsSsize_t(argument);
    if (index == -1 && PyErr_Occurred()) {
        return NULL;
    }
    if (index < 0 || index >= segment_count(&reading->segments)) {
        return PyErr_Format(PyExc_IndexError, "there is no segment %zd", index);
    }
    Message message = {0};
    PyObject *result = NULL;
    if (read_message(&message, &reading->segments, reading->joins, index)) {
        Text text = text_of_array(&message.text);
        result = Py_BuildValue("nny#", message.first_segment, message.last_segment, text.bytes, text.size);
    }
    PyMem_Free(message.text.items);
    return result;
}

static PyObject *
reading_words(PyObject *self, PyObject *Py_UNUSED(arguments))
{
    Reading *reading = (Reading *)self;
    return distinct_words(&reading->words, &reading->reader->vocabulary);
}

static PyObject *
reading_unknown(PyObject *self, PyObject *Py_UNUSED(arguments))
{
    Reading *reading = (Reading *)self;
    return unknown_words(&reading->words, &reading->reader->vocabulary, true);
}

static PyObject *
reading_dismiss_all_but(PyObject *self, PyObject *suspects)
{
    Reading *reading = (Reading *)self;
    if (!PyDict_Check(suspects)) {
        return PyErr_Format(PyExc_TypeError, "the suspects must be a dict");
    }
    dismiss_words(&reading->words, &reading->reader->vocabulary, suspects);
    Py_RETURN_NONE;
}

static PyObject *
reading_neighbours(PyObject *self, PyObject *arguments)
{
    Reading *reading = (Reading *)self;
    Text word;
    if (!PyArg_ParseTuple(arguments, "s#", &word.bytes, &word.size)) {
        return NULL;
    }
    Vocabulary *vocabulary = vocabulary_for(reading);
    const Use *use = find_use(&reading->words, vocabulary, word);
    if (use == NULL) {
        return PyErr_Format(PyExc_KeyError, "the text lacks that word");
    }
    return Py_XNewRef(word_neighbours(vocabulary, use->word));
}

static PyObject *
reading_fingerprint(PyObject *self, PyObject *Py_UNUSED(arguments))
{
    Reading *reading = (Reading *)self;
    return take_fingerprint(&reading->names, &reading->words, &reading->reader->vocabulary);
}

static PyObject *
reading_places(PyObject *self, PyObject *arguments)
{
    Reading *reading = (Reading *)self;
    PyObject *word;
    if (!PyArg_ParseTuple(arguments, "S", &word)) {
        return NULL;
    }
    return places_of_word(&reading->words, vocabulary_for(reading), text_of_bytes(word));
}

static PyObject *
reading_find(PyObject *self, PyObject *arguments)
{
    Reading *reading = (Reading *)self;
    PyObject *wanted;
    int is_alone;
    if (!PyArg_ParseTuple(arguments, "Sp", &wanted, &is_alone)) {
        return NULL;
    }
    return places_of_text(&reading->words, vocabulary_for(reading), reading->segments.text,
                          text_of_bytes(wanted), is_alone);
}

static PyMethodDef reading_methods[] = {
    {"segments", reading_segments, METH_NOARGS, NULL},
    {"message", reading_message, METH_O, NULL},
    {"words", reading_words, METH_NOARGS, NULL},
    {"unknown", reading_unknown, METH_NOARGS, NULL},
    {"dismiss_all_but", reading_dismiss_all_but, METH_O, NULL},
    {"neighbours", reading_neighbours, METH_VARARGS, NULL},
    {"places", reading_places, METH_VARARGS, NULL},
    {"find", reading_find, METH_VARARGS, NULL},
    {"fingerprint", reading_fingerprint, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyMemberDef reading_members[] = {
    {"suspects", T_OBJECT_EX, offsetof(Reading, suspects), READONLY, NULL},
    {"lookalikes", T_OBJECT_EX, offsetof(Reading, lookalikes), READONLY, NULL},
    {"stray_names", T_OBJECT_EX, offsetof(Reading, stray_names), READONLY, NULL},
    {"fits", T_OBJECT_EX, offsetof(Reading, fits), READONLY, NULL},
    {NULL, 0, 0, 0, NULL},
};

static PyType_Slot reading_slots[] = {
    {Py_tp_dealloc, reading_dealloc},
    {Py_tp_methods, reading_methods},
    {Py_tp_members, reading_members},
    {0, NULL},
};

static PyType_Spec reading_spec = {
    .name = "msglint.text.reader._speedups.Reading",
    .basicsize = sizeof(Reading),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION,
    .slots = reading_slots,
};

static PyObject *
reader_new(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(keywords))
{
    PyObject *lexicon;
    PyObject *patterns;
    if (!PyArg_ParseTuple(arguments, "OO", &lexicon, &patterns)) {
        return NULL;
    }
    PyObject *self = type->tp_alloc(type, 0);
    if (self != NULL && !vocabulary_open(&((Reader *)self)->vocabulary, lexicon, patterns)) {
        Py_CLEAR(self);
    }
    return self;
}

static void
reader_dealloc(PyObject *self)
{
    vocabulary_close(&((Reader *)self)->vocabulary);
    free_object(self);
}

static Py_ssize_t
reader_length(PyObject *self)
{
    return ((Reader *)self)->vocabulary.words.count;
}

static bool
parse_spans(Spans *spans, PyObject *list)
{
    for (Py_ssize_t i = 0; i < PyList_GET_SIZE(list); i++) {
        Span span;
        PyObject *item = PyList_GET_ITEM(list, i);
        if (!is_tuple(item) || !PyArg_ParseTuple(item, "nn", &span.start, &span.end) || !RESERVE(spans, 1)) {
            return false;
        }
        PUSH(spans, span);
    }
    return true;
}

static bool
check_joins(PyObject *joins)
{
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(joins); i++) {
        if (!PyBytes_Check(PyTuple_GET_ITEM(joins, i))) {
            PyErr_SetString(PyExc_TypeError, "what joins literals must be bytes");
            return false;
        }
    }
    return true;
}

static bool
find_candidates(Reading *reading, const Spans *spans, PyObject *wanted)
{
    Reader *reader = reading->reader;
    Vocabulary *vocabulary = &reader->vocabulary;
    reader->pointed_at = &reading->words;
    if (!count_words(&reading->words, vocabulary, reading->segments.text, spans)) {
        return false;
    }
    reading->suspects = unknown_words(&reading->words, vocabulary, false);
    if (reading->suspects == NULL) {
        return false;
    }
    reading->lookalikes = find_lookalikes(&reading->words, vocabulary);
    if (reading->lookalikes == NULL || !count_names(&reading->names, reading->segments.text)) {
        return false;
    }
    reading->stray_names = find_stray_names(&reading->names, &reading->segments, spans, &vocabulary->lexicon);
    if (reading->stray_names == NULL) {
        return false;
    }
    reading->fits = find_fits(&reading->segments, vocabulary, reading->joins, spans, wanted);
    return reading->fits != NULL;
}

static PyObject *
reader_read(PyObject *self, PyObject *arguments)
{
    PyObject *content;
    PyObject *lexing;
    PyObject *handed;
    PyObject *joins;
    PyObject *span_list;
    PyObject *wanted;
    if (!PyArg_ParseTuple(arguments, "SOOO!O!O!", &content, &lexing, &handed, &PyTuple_Type, &joins,
                          &PyList_Type, &span_list, &PyTuple_Type, &wanted) ||
        !check_joins(joins)) {
        return NULL;
    }
    if (PyBytes_GET_SIZE(content) > INT32_MAX) {
        return PyErr_Format(PyExc_OverflowError, "the text is too long");
    }
    ModuleState *state = PyType_GetModuleState(Py_TYPE(self));
    Reading *reading = (Reading *)state->reading_type->tp_alloc(state->reading_type, 0);
    if (reading == NULL) {
        return NULL;
    }
    reading->reader = (Reader *)Py_NewRef(self);
    reading->content = Py_NewRef(content);
    reading->joins = Py_NewRef(joins);
    reading->segments.text = text_of_bytes(content);

    Spans spans = {0};
    bool is_cut = handed == Py_None ? cut_segments(&reading->segments, lexing)
                                    : take_segments(&reading->segments, handed);
    if (!is_cut || !parse_spans(&spans, span_list) || !find_candidates(reading, &spans, wanted)) {
        Py_CLEAR(reading);
    }
    PyMem_Free(spans.items);
    return (PyObject *)reading;
}

static PyMethodDef reader_methods[] = {
    {"read", reader_read, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyType_Slot reader_slots[] = {
    {Py_tp_new, reader_new},
    {Py_tp_dealloc, reader_dealloc},
    {Py_tp_methods, reader_methods},
    {Py_sq_length, reader_length},
    {0, NULL},
};

static PyType_Spec reader_spec = {
    .name = "msglint.text.reader._speedups.Reader",
    .basicsize = sizeof(Reader),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE,
    .slots = reader_slots,
};

static PyObject *
module_new_side(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *hunk;
    return PyArg_ParseTuple(arguments, "S", &hunk) ? new_side(text_of_bytes(hunk)) : NULL;
}

static PyObject *
module_find_hashes(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *fingerprints;
    PyObject *wanted;
    if (!PyArg_ParseTuple(arguments, "SO!", &fingerprints, &PySet_Type, &wanted)) {
        return NULL;
    }
    return find_hashes(text_of_bytes(fingerprints), wanted);
}

static PyMethodDef module_methods[] = {
    {"find_hashes", module_find_hashes, METH_VARARGS, NULL},
    {"new_side", module_new_side, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static int
module_exec(PyObject *module)
{
    ModuleState *state = PyModule_GetState(module);
    state->reading_type = (PyTypeObject *)PyType_FromModuleAndSpec(module, &reading_spec, NULL);
    if (state->reading_type == NULL) {
        return -1;
    }
    PyObject *reader_type = PyType_FromModuleAndSpec(module, &reader_spec, NULL);
    int result = PyModule_AddObjectRef(module, "Reader", reader_type);
    Py_XDECREF(reader_type);
    return result;
}

static int
module_traverse(PyObject *module, visitproc visit, void *arg)
{
    ModuleState *state = PyModule_GetState(module);
    Py_VISIT(state->reading_type);
    return 0;
}

static int
module_clear(PyObject *module)
{
    ModuleState *state = PyModule_GetState(module);
    Py_CLEAR(state->reading_type);
    return 0;
}

static void
module_free(void *module)
{
    module_clear(module);
}

static PyModuleDef_Slot module_slots[] = {
    {Py_mod_exec, module_exec},
    {0, NULL},
};

static PyModuleDef module_definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "msglint.text.reader._speedups",
    .m_size = sizeof(ModuleState),
    .m_methods = module_methods,
    .m_slots = module_slots,
    .m_traverse = module_traverse,
    .m_clear = module_clear,
    .m_free = module_free,
};

PyMODINIT_FUNC
PyInit__speedups(void)
{
    return PyModuleDef_Init(&module_definition);
}
