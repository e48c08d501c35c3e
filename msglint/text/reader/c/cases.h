/* Classify 64 bytes at once. This is the only place with vector instructions. */

#ifndef MSGLINT_CASES_H
#define MSGLINT_CASES_H

#include <stdint.h>
#ifdef _WIN64
#include <intrin.h>
#endif

#define BLOCK_SIZE 64

/* Bit `i` of each is for byte `i`. */
typedef struct {
    uint64_t lower;
    uint64_t upper;
} Cases;

#if !defined(MSGLINT_PLAIN_C) && (defined(__SSE2__) || defined(_M_X64))
#include <emmintrin.h>

/* SSE2 compares only signed bytes, so `first` is moved to the least of those. */
static inline uint64_t
bits_in_range(const unsigned char *block, int first, int count)
{
    uint64_t bits = 0;
    for (int at = 0; at < BLOCK_SIZE; at += 16) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)(block + at));
        __m128i moved = _mm_add_epi8(bytes, _mm_set1_epi8((char)(128 - first)));
        __m128i is_in_range = _mm_cmplt_epi8(moved, _mm_set1_epi8((char)(-128 + count)));
        bits |= (uint64_t)_mm_movemask_epi8(is_in_range) << at;
    }
    return bits;
}

#elif !defined(MSGLINT_PLAIN_C) && (defined(__AARCH64EL__) || defined(_M_ARM64))
#include <arm_neon.h>

/* NEON cannot gather one bit from each byte. So each byte keeps its own bit, and neighbours are added. */
static inline uint64_t
bits_in_range(const unsigned char *block, int first, int count)
{
    static const uint8_t own_bits[16] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t parts[4];
    for (int part = 0; part < 4; part++) {
        uint8x16_t moved = vsubq_u8(vld1q_u8(block + 16 * part), vdupq_n_u8((uint8_t)first));
        parts[part] = vandq_u8(vcltq_u8(moved, vdupq_n_u8((uint8_t)count)), vld1q_u8(own_bits));
    }
    uint8x16_t sums = vpaddq_u8(vpaddq_u8(parts[0], parts[1]), vpaddq_u8(parts[2], parts[3]));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}

#else

static inline uint64_t
bits_in_range(const unsigned char *block, int first, int count)
{
    uint64_t bits = 0;
    for (int at = 0; at < BLOCK_SIZE; at++) {
        bits |= (uint64_t)(block[at] >= first && block[at] < first + count) << at;
    }
    return bits;
}

#endif

static inline Cases
cases_of(const unsigned char *block)
{
    return (Cases){bits_in_range(block, 'a', 26), bits_in_range(block, 'A', 26)};
}

/* The place of the lowest bit that is set. There must be one. */
static inline int
lowest_bit(uint64_t bits)
{
#if !defined(MSGLINT_PLAIN_C) && defined(__GNUC__)
    return __builtin_ctzll(bits);
#elif !defined(MSGLINT_PLAIN_C) && defined(_WIN64)
    unsigned long place;
    _BitScanForward64(&place, bits);
    return (int)place;
#else
    int place = 0;
    for (; (bits & 1) == 0; bits >>= 1) {
        place++;
    }
    return place;
#endif
}

static inline int
highest_bit(uint64_t bits)
{
#if !defined(MSGLINT_PLAIN_C) && defined(__GNUC__)
    return 63 - __builtin_clzll(bits);
#elif !defined(MSGLINT_PLAIN_C) && defined(_WIN64)
    unsigned long place;
    _BitScanReverse64(&place, bits);
    return (int)place;
#else
    int place = 0;
    while ((bits >>= 1) != 0) {
        place++;
    }
    return place;
#endif
}

#endif
