/* SipHash-2-4 (Aumasson and Bernstein), with the key of its test vectors. Unlike a CRC, it gives
 * nobody a way to write a source that has a hash of their choice. */
#include "base.h"

static number rotated(number bits, int by) { return bits << by | bits >> (64 - by); }

static void add_into(number *sum, number *other, int by) {
    *sum += *other;
    *other = rotated(*other, by) ^ *sum;
}

static void mix(number state[4], int rounds) {
    while (rounds-- > 0) {
        add_into(&state[0], &state[1], 13);
        add_into(&state[2], &state[3], 16);
        state[0] = rotated(state[0], 32);
        add_into(&state[0], &state[3], 21);
        add_into(&state[2], &state[1], 17);
        state[2] = rotated(state[2], 32);
    }
}

number hash_of(const void *bytes, size_t size) {
    number state[4] = {0x7469686173716475, 0x6B617F6D656E6665, 0x6B7F62616D677361,
                       0x7B6B696E727E6C7B};
    for (size_t start = 0; start <= size; start += 8) {
        number word = size - start < 8 ? (number)size << 56 : 0;
        for (size_t i = 0; i < 8 && start + i < size; i++)
            word |= (number)((const unsigned char *)bytes)[start + i] << 8 * i;
        state[3] ^= word;
        mix(state, 2);
        state[0] ^= word;
    }
    state[2] ^= 0xFF;
    mix(state, 4);
    return state[0] ^ state[1] ^ state[2] ^ state[3];
}

number text_hash(struct text text) { return hash_of(text.bytes, text.size); }

number next_random(number *seed) {
    number bits = *seed += 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31;
}
