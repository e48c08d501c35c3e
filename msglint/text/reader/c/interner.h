/* A hash table that numbers short texts from 0, in the order in which it first sees them. */

#ifndef MSGLINT_INTERNER_H
#define MSGLINT_INTERNER_H

#include "array.h"

#define NONE (-1)
#define GOLDEN_RATIO 0x9E3779B97F4A7C15u

#define SHORT_KEY 16 /* Nearly all keys are no longer. They take no loop, and no memory but their slot. */

/* It is padded with zeros to whole chunks, and to `SHORT_KEY`. */
typedef struct {
    union {
        byte bytes[READING_LONGEST_WORD];
        uint64_t chunks[READING_LONGEST_WORD / 8 + 1];
    };
    Py_ssize_t size;
} Key;

typedef struct {
    uint64_t first_chunks[2];
    int32_t size; /* 0 if the slot is free. */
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

/* As `make_key`, for ASCII letters within a text, eight at a time. */
static inline void
make_key_of_letters(Key *key, Text text, Py_ssize_t start, Py_ssize_t end)
{
    static const byte leading_ones[2 * SHORT_KEY] = {255, 255, 255, 255, 255, 255, 255, 255,
                                                     255, 255, 255, 255, 255, 255, 255, 255};
    const uint64_t lower_case_bits = 0x2020202020202020u;
    assert(start < end && end - start <= READING_LONGEST_WORD);
    if (end - start > SHORT_KEY || start + SHORT_KEY > text.size) {
        make_key(key, slice(text, start, end));
        return;
    }
    key->size = end - start;
    for (int i = 0; i < 2; i++) {
        uint64_t chunk;
        uint64_t kept;
        memcpy(&chunk, text.bytes + start + 8 * i, 8);
        memcpy(&kept, leading_ones + SHORT_KEY - key->size + 8 * i, 8);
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

/* The twin of `hash_of` in text/reading.py. */
static inline uint32_t
hash_of(Text text)
{
    byte padded[8] = {0};
    if (text.size < 8) {
        memcpy(padded, text.bytes, text.size);
        text = (Text){padded, 8};
    }
    uint64_t hash = 0;
    for (Py_ssize_t at = 0; at < text.size; at += 8) {
        uint64_t chunk;
        memcpy(&chunk, text.bytes + Py_MIN(at, text.size - 8), 8);
        hash = (hash ^ chunk) * GOLDEN_RATIO;
        hash ^= hash >> 32;
    }
    return (uint32_t)((hash * GOLDEN_RATIO) >> 32);
}

static inline size_t
hash_of_key(const Key *key)
{
    if (key->size > SHORT_KEY) {
        return hash_of(text_of_key(key));
    }
    uint64_t hash = (key->chunks[0] * GOLDEN_RATIO) ^ key->chunks[1];
    return (size_t)(((hash ^ (hash >> 32)) * GOLDEN_RATIO) >> 32);
}

static inline bool
slot_holds(const Interner *interner, const Slot *slot, const Key *key)
{
    uint64_t difference = (slot->first_chunks[0] ^ key->chunks[0]) | (slot->first_chunks[1] ^ key->chunks[1]);
    if (difference != 0 || slot->size != key->size) {
        return false;
    }
    return key->size <= SHORT_KEY ||
           memcmp(interned_text(interner, slot->number).bytes, key->bytes, key->size) == 0;
}

/* The key's slot, or the free one where it belongs. */
static inline Slot *
slot_of(const Interner *interner, const Key *key)
{
    assert((size_t)interner->keys.count < interner->slot_count);
    size_t mask = interner->slot_count - 1;
    size_t at = hash_of_key(key) & mask;
    while (interner->slots[at].size && !slot_holds(interner, &interner->slots[at], key)) {
        at = (at + 1) & mask;
    }
    return &interner->slots[at];
}

static inline void
prefetch_slot(const Interner *interner, const Key *key)
{
    if (interner->slots != NULL) {
        PREFETCH(&interner->slots[hash_of_key(key) & (interner->slot_count - 1)]);
    }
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
