/* HDU 1536, S-Nim: Nim in which a move takes one of the amounts in a set S.
 * Idea:   a game is lost when the XOR of its heaps' Grundy values is 0. With each value kept as a
 *         single bit, a size's options are ORed together, and their mex is the lowest bit missing.
 * Cost:   O(k * n) time a case for k amounts and heaps to n, once for each 32 values; O(n) memory.
 * Tested: against a search of small games under 63 sets, and the plain mex loop on large ones. */
#include <string.h>
typedef unsigned long long number;
#define MAX_PILES 2000000

static int read_number(number *value); /* 0 at the end of input */
static void read_numbers(number into[], number count);
static void write_text(const char *text);
static void flush_answers(void);
static void fail(const char *cause);

/* The table is made a run of sizes at a time, so its length is a multiple of RUN. */
enum { RUN = 16, USUAL_SIZES = 10000 + RUN, MAX_SIZES = 1000000 + RUN, MAX_AMOUNTS = 1000 };
static int amount[MAX_AMOUNTS], amounts; /* in rising order */
static int tabulated;                    /* the values below this size are known */
static unsigned short grundy[MAX_SIZES];

/* A round deals with 32 values. A size that has one of them has that value's bit here. */
static unsigned zeros_and_bits[RUN + MAX_SIZES], *const bit_of = zeros_and_bits + RUN;
static unsigned char place_of_bit[37]; /* 0 and each single bit leave different remainders by 37 */

/* The values that the long moves reach from a run of sizes. They leave the run, so all its sizes
 * can be done together, two to a 64-bit word. */
static void reach_from_run(int start, int first_long, unsigned reached[RUN]) {
    number a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, word[RUN / 2];
    int i;
    for (i = first_long; i < amounts && amount[i] < start + RUN; i++) {
        memcpy(word, bit_of + (start - amount[i]), sizeof word);
        a |= word[0], b |= word[1], c |= word[2], d |= word[3];
        e |= word[4], f |= word[5], g |= word[6], h |= word[7];
    }
    word[0] = a, word[1] = b, word[2] = c, word[3] = d;
    word[4] = e, word[5] = f, word[6] = g, word[7] = h;
    memcpy(reached, word, sizeof word);
}

/* Finds the sizes whose values are from `least` to least + 31. Are any higher? Those get
 * least + 32 for now. */
static int find_values(int least) {
    int start, size, i, first_long = 0, any_higher = 0;
    while (first_long < amounts && amount[first_long] < RUN) first_long++;
    for (start = 0; start < tabulated; start += RUN) {
        unsigned reached[RUN];
        reach_from_run(start, first_long, reached);
        for (size = start; size < start + RUN; size++) {
            unsigned seen = reached[size - start];
            bit_of[size] = 0;
            if (least > 0 && grundy[size] < least) continue;
            for (i = 0; i < first_long; i++) seen |= bit_of[size - amount[i]];
            bit_of[size] = ~seen & (seen + 1); /* the lowest bit that is missing: the mex */
            grundy[size] = (unsigned short)(least + place_of_bit[bit_of[size] % 37]);
            any_higher |= seen == ~0U;
        }
    }
    return any_higher;
}

static void tabulate(number size) {
    int least = 0, i;
    if (size > 1000000) fail("a heap past the limit of 1000000");
    tabulated = size < USUAL_SIZES ? USUAL_SIZES : MAX_SIZES;
    for (i = 0; i <= 32; i++) place_of_bit[(unsigned)(1ULL << i) % 37] = (unsigned char)i;
    while (find_values(least)) least += 32;
}

static void read_set(number count) {
    if (count > MAX_AMOUNTS) fail("a set past the limit of 1000 numbers");
    for (amounts = 0; amounts < (int)count; amounts++) {
        number next;
        int i = amounts;
        read_numbers(&next, 1);
        if (next == 0 || next > 1000000) fail("a number of the set must be from 1 to 1000000");
        for (; i > 0 && amount[i - 1] > (int)next; i--) amount[i] = amount[i - 1];
        amount[i] = (int)next;
    }
    tabulated = 0;
}

int main(void) {
    static number heap[MAX_PILES];
    number k, games, heaps, i;
    while (read_number(&k) && k != 0) {
        read_set(k);
        for (read_numbers(&games, 1); games > 0; games--) {
            int sum = 0;
            read_numbers(&heaps, 1);
            read_numbers(heap, heaps);
            for (i = 0; i < heaps; i++) {
                if (heap[i] >= (number)tabulated) tabulate(heap[i]);
                sum ^= grundy[heap[i]];
            }
            write_text(sum != 0 ? "W" : "L");
        }
        write_text("\n");
    }
    flush_answers();
    return 0;
}

/* ==== The game ends here. The rest is fast input and output. ==== */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if !defined ONLINE_JUDGE && defined _WIN32
#include <io.h>
#elif !defined ONLINE_JUDGE
#include <unistd.h>
#endif

enum { BLOCK = 65536, CTRL_Z = 26 };
static unsigned char input[1 + BLOCK + 8], *next = input + 1, *end = input + 1;
static char output[2 * BLOCK], *written = output;
static unsigned line_ends;
static void fail(const char *cause);

/* Answers gather in `output`, and leave it a block at a time. */
static void flush_answers(void) {
    size_t size = (size_t)(written - output);
    written = output;
    if (fwrite(output, 1, size, stdout) != size || fflush(stdout)) fail("cannot write the output");
}

static void write_text(const char *text) {
    size_t size = strlen(text);
    memcpy(written, text, size);
    written += size;
    if (written >= output + BLOCK) flush_answers();
}

static void fail(const char *cause) {
    if (written > output) flush_answers();
    fprintf(stderr, "line %u: %s\n", line_ends + (next[-1] != '\n' && next[-1] != '\r'), cause);
    exit(1);
}

static void read_block(void) {
    int size;
    input[0] = end[-1]; /* kept for counting lines */
    next = input + 1;
#ifdef ONLINE_JUDGE
    size = (int)fread(next, 1, BLOCK, stdin);
#else /* someone may be typing: show the answers so far, and take only what is there */
    flush_answers();
    size = (int)read(0, next, BLOCK);
#endif
    if (size < 0 || ferror(stdin)) fail("cannot read the input");
    if (size == 0) next[size++] = CTRL_Z; /* which ends a text on Windows too */
    end = next + size;
    *end = 0; /* neither digit nor space, so it stops read_quickly */
}

static int next_byte(void) {
    if (next == end) read_block();
    if (*next == CTRL_Z) return CTRL_Z;
    line_ends += *next == '\r' || (*next == '\n' && next[-1] != '\r');
    if (next[0] == '\r' && next[1] == '\n') next++;
    return *next++;
}

/* Every kind of space comes back as ' ', and so do U+00A0, U+3000 and a BOM in UTF-8. */
static int next_char(void) {
    int c = next_byte();
    if (c == 0xC2 || c == 0xE3 || c == 0xEF) c = c << 8 | next_byte();
    if (c == 0xE380 || c == 0xEFBB) c = c << 8 | next_byte();
    return (c >= '\t' && c <= '\r') || c == 0xC2A0 || c == 0xE38080 || c == 0xEFBBBF ? ' ' : c;
}

static int read_carefully(number *value) {
    int c = next_char();
    while (c == ' ') c = next_char();
    if (c == CTRL_Z) return 0;
    for (*value = 0; c >= '0' && c <= '9'; c = next_char()) {
        if (*value > (~0ULL / 2 - (number)(c - '0')) / 10) break; /* too large */
        *value = *value * 10 + (number)(c - '0');
    }
    if (c != ' ' && c != CTRL_Z) fail("expected a whole number from 0 to 2^63-1, in ASCII digits");
    return 1;
}

/* Takes numbers that end in one space or line end, 8 bytes at once, and returns how many.
 * Bit 4 is set in a digit and clear in a space, so the lowest gap in bit 4 gives the length. */
static number read_quickly(number into[], number count) {
    const number ones = 0x0101010101010101ULL, byte_index = 0x0001020304050607ULL;
    unsigned char *at = next;
    number done;
    for (done = 0; done < count; done++, next = ++at) {
        number word = at[0] | (number)at[1] << 8 | (number)at[2] << 16 | (number)at[3] << 24 |
                      (number)at[4] << 32 | (number)at[5] << 40 | (number)at[6] << 48 |
                      (number)at[7] << 56;
        number gaps = ~word & ones * 0x10;
        number length = gaps ? (gaps & (0 - gaps)) * byte_index >> 60 : 8;
        word = length ? (word ^ ones * '0') << (64 - 8 * length) : ~0ULL;
        if ((word | (word + ones * 6)) & ones * 0xF0) break;             /* not all 0..9 */
        word = (word * (10 * 256 + 1) >> 8) & 0x00FF00FF00FF00FFULL;     /* digits join in twos, */
        word = (word * (100 * 65536 + 1) >> 16) & 0x0000FFFF0000FFFFULL; /* fours */
        word = word * (10000 * 4294967296ULL + 1) >> 32;                 /* and eights */
        for (at += length; *at >= '0' && *at <= '9' && at < next + 18;)
            word = word * 10 + *at++ - '0';
        if (at[0] == '\r' && at[1] == '\n') at++;
        if (*at == '\n') line_ends++;
        else if (*at != ' ') break;
        into[done] = word;
    }
    return done;
}

#define MAX_PILES 2000000 /* at 8 bytes a pile, half of the judge's 32 MB */
static void read_numbers(number into[], number count) {
    number done = 0;
    if (count > MAX_PILES) fail("a count past the limit of 2000000 in a game");
    while ((done += read_quickly(into + done, count - done)) < count)
        if (!read_carefully(&into[done++])) fail("the game is cut short");
}

static int read_number(number *value) { return read_quickly(value, 1) || read_carefully(value); }
