/* HDU 1517, A Multiplication Game: multiply by 2..9 in turn; the first to reach n wins.
 * Idea:   Stan wins n up to 9, Ollie up to 18, Stan up to 162: the ends grow by 9 and 2 in turn.
 * Cost:   16 comparisons for an n within the bounds, O(1) memory.
 * Tested: against a search of every n to 20000 and of both sides of every range's end. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long number;
#define MAX_PILES 2000000 /* at 8 bytes a pile, half of the judge's 32 MB */

struct text {
    char bytes[16]; /* a copy of fixed size is the fast kind */
    int size;
};
#define SIZED(literal) literal, sizeof(literal) - 1

int read_number(number *value); /* 0 at the end of input */
number need_number(const char *complaint);
int pile_count(number count);
void write_text(const struct text *text);
void write_number(number value, char after);
void flush_output(void);
void fail(const char *cause);

/* ==== The game ==== */
static const struct text answer[] = {{SIZED("Ollie wins.\n")}, {SIZED("Stan wins.\n")}};

#define RANGES 16
#define MAX_32_BITS 4294967295U
static unsigned range_end[RANGES];

static void find_ranges(void) {
    number last = 1;
    int i;
    for (i = 0; i < RANGES; i++) {
        last *= i % 2 == 0 ? 9 : 2;
        range_end[i] = last < MAX_32_BITS ? (unsigned)last : MAX_32_BITS;
    }
}

/* Ranges 0, 2, 4, ... are Stan's. */
static int first_player_wins(number n) {
    int range = 0, i;
    while (n > MAX_32_BITS) n = (n + 17) / 18; /* two ranges down, so the winner is the same */
    for (i = 0; i < RANGES; i++) range += range_end[i] < (unsigned)n;
    return range % 2 == 0;
}

int main(void) {
    number n;
    find_ranges();
    while (read_number(&n)) write_text(&answer[first_player_wins(n)]);
    flush_output();
    return 0;
}

/* ==== Input and output: the same in every solution ==== */
enum { BLOCK = 65536, CTRL_Z = 26 };
static unsigned char input[1 + BLOCK + 8], *next = input + 1, *end = input + 1;
static char output[BLOCK + 32], *written = output;
static unsigned line = 1;

void flush_output(void) {
    size_t size = (size_t)(written - output);
    written = output;
    if (fwrite(output, 1, size, stdout) != size || fflush(stdout)) fail("cannot write the output");
}

void fail(const char *cause) {
    if (written > output) flush_output();
    fprintf(stderr, "line %u: %s\n", line, cause);
    exit(1);
}

static int next_byte(void) {
    if (next == end) {
        input[0] = end[-1]; /* kept for counting lines */
        next = end = input + 1;
#ifdef ONLINE_JUDGE
        end += fread(next, 1, BLOCK, stdin);
#else /* someone may be typing: show the answers so far, and wait for one line only */
        flush_output();
        while (end < next + BLOCK && fread(end, 1, 1, stdin) && *end++ != '\n') continue;
#endif
        if (ferror(stdin)) fail("cannot read the input");
        if (end == next) *end++ = CTRL_Z;
        *end = 0; /* neither digit nor space, so it stops read_number's short path */
    }
    if (*next == CTRL_Z) return CTRL_Z;
    line += next[-1] == '\n' || (next[-1] == '\r' && *next != '\n');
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
        if (*value > (~0ULL / 2 - (number)(c - '0')) / 10) fail("a number past the limit, 2^63-1");
        *value = *value * 10 + (number)(c - '0');
    }
    if (c == 0 || c == 0xFE || c == 0xFF) fail("the input looks like UTF-16; save it as UTF-8");
    if (c == '-') fail("a negative number");
    if (c == '.' || c == '/') fail("a fraction; numbers must be whole");
    if (c == ',' || c == 0xEFBC) fail("a comma or full-width sign; use digits and spaces");
    if (c != ' ' && c != CTRL_Z) fail("a letter or symbol where a number should be");
    return 1;
}

/* The short path: a number and one space or LF, 8 bytes at once, with no branch on its length.
 * Bit 4 is set in a digit and clear in a space, so the lowest gap in bit 4 ends the number. */
int read_number(number *value) {
    const number ones = 0x0101010101010101ULL, byte_index = 0x0001020304050607ULL;
    unsigned char *at = next;
    number word = at[0] | (number)at[1] << 8 | (number)at[2] << 16 | (number)at[3] << 24 |
                  (number)at[4] << 32 | (number)at[5] << 40 | (number)at[6] << 48 |
                  (number)at[7] << 56;
    number gaps = ~word & ones * 0x10;
    int length = gaps ? (int)((gaps & (0 - gaps)) * byte_index >> 60) : 8;
    word = length ? (word ^ ones * '0') << (64 - 8 * length) : ~0ULL;
    if ((word | (word + ones * 6)) & ones * 0xF0) return read_carefully(value); /* not all 0..9 */
    word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FFULL; /* join in twos, fours and eights */
    word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFFULL;
    word = (word * 10000 + (word >> 32)) & 0xFFFFFFFFULL;
    for (at += length; *at >= '0' && *at <= '9' && at < next + 18;) word = word * 10 + *at++ - '0';
    if (*at != ' ' && *at != '\n') return read_carefully(value);
    line += next[-1] == '\n' || next[-1] == '\r';
    next = at + 1;
    *value = word;
    return 1;
}

number need_number(const char *complaint) {
    number value = 0;
    if (!read_number(&value)) fail(complaint);
    return value;
}

int pile_count(number count) {
    if (count > MAX_PILES) fail("a count past the limit of 2000000 in a game");
    return (int)count;
}

void write_text(const struct text *text) {
    memcpy(written, text->bytes, sizeof text->bytes);
    if ((written += text->size) >= output + BLOCK) flush_output();
}

static char *put_digits(char *at, number value) {
    static const int place[] = {1000, 100, 10, 1};
    static char fours[40000]; /* "0000" "0001" ... "9999" */
    int i, zeros = (value < 10) + (value < 100) + (value < 1000);
    if (!fours[0])
        for (i = 0; i < 40000; i++) fours[i] = (char)('0' + i / 4 / place[i % 4] % 10);
    if (value >= 10000) at = put_digits(at, value / 10000);
    memcpy(at, fours + value % 10000 * 4 + zeros, 4);
    return at + 4 - zeros;
}

void write_number(number value, char after) {
    written = put_digits(written, value);
    *written++ = after;
    if (written >= output + BLOCK) flush_output();
}
