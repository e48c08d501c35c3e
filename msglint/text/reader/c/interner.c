#include "interner.h"

#define FIRST_SLOTS 256

static void
fill_slot(Interner *interner, const Key *key, int32_t number)
{
    *slot_of(interner, key) = (Slot){{key->chunks[0], key->chunks[1]}, (int32_t)key->size, number};
}

static bool
add_slots(Interner *interner)
{
    size_t count = Py_MAX(4 * interner->slot_count, FIRST_SLOTS);
    Slot *slots = PyMem_Calloc(count, sizeof(Slot));
    if (slots == NULL) {
        PyErr_NoMemory();
        return false;
    }
    PyMem_Free(interner->slots);
    interner->slots = slots;
    interner->slot_count = count;
    for (int32_t number = 0; number < interner->keys.count; number++) {
        Key key;
        make_key(&key, interned_text(interner, number));
        fill_slot(interner, &key, number);
    }
    return true;
}

int32_t
interner_add(Interner *interner, const Key *key)
{
    assert(interner_find(interner, key) == NONE);
    if (interner->keys.count == INT32_MAX) {
        PyErr_NoMemory();
        return NONE;
    }
    bool is_crowded = 2 * (size_t)interner->keys.count >= interner->slot_count;
    if ((is_crowded && !add_slots(interner)) || !RESERVE(&interner->keys, 1)) {
        return NONE;
    }
    StoredKey stored = {interner->letters.count, key->size};
    if (!append_text(&interner->letters, text_of_key(key))) {
        return NONE;
    }
    int32_t number = (int32_t)interner->keys.count;
    PUSH(&interner->keys, stored);
    fill_slot(interner, key, number);
    return number;
}

void
interner_free(Interner *interner)
{
    PyMem_Free(interner->slots);
    PyMem_Free(interner->keys.items);
    PyMem_Free(interner->letters.items);
}
