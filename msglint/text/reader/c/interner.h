/* A hash table that numbers short texts from 0, in the order in which it first sees them. */

#ifndef MSGLINT_INTERNER_H
#define MSGLINT_INTERNER_H

#include "array.h"

#define NONE (-1)
#define GOLDEN_RATIO 0x9E3779B97F4A7C15u

/* Its last chunk is padded with zeros, so that it can be hashed and compared eight bytes at a time. */
typedef struct {
    union {
        byte bytes[READING_LONGEST_WORD];
        uint64_t chunks[READING_LONGEST_WORD / 8 + 1];
    };
    Py_ssize_t size;
} Key;

typedef struct {
    uint64_t first_chunk; /* Most keys are no longer, and need no other memory to be read. */
    int32_t size;         /* 0 if the slot is free. */
    int32_t number;
} Slot;

typedef struct {
    Py_ssize_t start;
    Py_ssize_t size;
} StoredKey;

typedef struct {
    Slot *slots;
    size_t slot_count; /* A power of two. */
    ARRAY_OF(StoredKey) keys;
    Bytes letters;
} Interner;

/* The key of a text in any letter case. */
static inline void
make_key(Key *key, Text text)
{
    assert(0 < text.size && text.size <= READING_LONGEST_WORD);
    memset(key->chunks, 0, sizeof key->chunks);
    for (Py_ssize_t i = 0; i < text.size; i++) {
        key->bytes[i] = folded(text.bytes[i]);
    }
    key->size = text.size;
}

/* The key of a text in its own letter case. */
static inline void
make_exact_key(Key *key, Text text)
{
    assert(0 < text.size && text.size <= READING_LONGEST_WORD);
    key->chunks[text.size / 8] = 0;
    memcpy(key->bytes, text.bytes, text.size);
    key->size = text.size;
}

/* As `make_key`, for ASCII letters within a text, eight at a time. It saves a tenth of all reading. */
static inline void
make_key_of_letters(Key *key, Text text, Py_ssize_t start, Py_ssize_t end)
{
    static const byte leading_ones[16] = {255, 255, 255, 255, 255, 255, 255, 255};
    const uint64_t lower_case_bits = 0x2020202020202020u;
    assert(start < end && end - start <= READING_LONGEST_WORD);
    if (end + 8 > text.size) {
        make_key(key, slice(text, start, end));
        return;
    }
    key->size = end - start;
    for (Py_ssize_t i = 0; 8 * i < key->size; i++) {
        uint64_t chunk;
        uint64_t kept;
        memcpy(&chunk, text.bytes + start + 8 * i, 8);
        memcpy(&kept, leading_ones + 8 - Py_MIN(key->size - 8 * i, 8), 8);
        key->chunks[i] = (chunk | lower_case_bits) & kept;
    }
}

static inline Text
text_of_key(const Key *key)
{
    return (Text){key->bytes, key->size};
}

/* The text that has a number. It lasts until the next one is added. */
static inline Text
interned_text(const Interner *interner, int32_t number)
{
    StoredKey stored = AT(&interner->keys, number);
    return slice(text_of_array(&interner->letters), stored.start, stored.start + stored.size);
}

static inline size_t
hash_of(const Key *key)
{
    uint64_t hash = 0;
    for (Py_ssize_t i = 0; 8 * i < key->size; i++) {
        hash = (hash ^ key->chunks[i]) * GOLDEN_RATIO;
        hash ^= hash >> 32;
    }
    return (size_t)((hash * GOLDEN_RATIO) >> 32);
}

static inline bool
slot_holds(const Interner *interner, const Slot *slot, const Key *key)
{
    if (slot->first_chunk != key->chunks[0] || slot->size != key->size) {
        return false;
    }
    return key->size <= 8 || memcmp(interned_text(interner, slot->number).bytes, key->bytes, key->size) == 0;
}

/* The key's slot, or the free one where it belongs. */
static inline Slot *
slot_of(const Interner *interner, const Key *key)
{
    assert((size_t)interner->keys.count < interner->slot_count);
    size_t mask = interner->slot_count - 1;
    size_t at = hash_of(key) & mask;
    while (interner->slots[at].size && !slot_holds(interner, &interner->slots[at], key)) {
        at = (at + 1) & mask;
    }
    return &interner->slots[at];
}

/* A key's number, or NONE. */
static inline int32_t
interner_find(const Interner *interner, const Key *key)
{
    if (interner->slots == NULL) {
        return NONE;
    }
    const Slot *slot = slot_of(interner, key);
    return slot->size ? slot->number : NONE;
}

/* The number of a new key, or NONE with an exception set. */
int32_t interner_add(Interner *interner, const Key *key);

void interner_free(Interner *interner);

#endif
