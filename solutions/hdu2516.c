/* HDU 2516, Fibonacci Nim: take some but not all of n, then at most twice the move before.
 * Idea:   the pile is lost exactly when n is a Fibonacci number.
 * Cost:   O(1) time and memory a game, after a table of the 91 Fibonacci numbers below 2^63.
 * Tested: against a search of every n to 200, and on both sides of every Fibonacci number. */
typedef unsigned long long number;

static int read_number(number *value); /* 0 at the end of input */
static void write_if(int condition, const char *text);
static void flush_answers(void);

/* No two of those numbers leave the same remainder by SLOTS, so one look in the table is enough. */
#define SLOTS 591
static number fibonacci[SLOTS];

static void fill_table(void) {
    number term = 1, before = 1;
    for (; term >> 63 == 0; term += before, before = term - before) fibonacci[term % SLOTS] = term;
}

static int first_player_wins(number n) { return fibonacci[n % SLOTS] != n; }

int main(void) {
    number n;
    fill_table();
    while (read_number(&n) && n != 0) {
        int wins = first_player_wins(n);
        write_if(wins, "First win\n");
        write_if(!wins, "Second win\n");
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

/* Does the same work either way, so that the processor has no branch to predict. */
static void write_if(int condition, const char *text) {
    size_t size = strlen(text);
    memcpy(written, text, size);
    written += size * (condition != 0);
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

static int read_number(number *value) { return read_quickly(value, 1) || read_carefully(value); }
