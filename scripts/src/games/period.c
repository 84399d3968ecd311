#include "games.h"

enum { SHORTEST_PATTERN = 20 };

/* For each shift, for how long the row agrees with itself so shifted: the Z algorithm. The row is
 * read from `first` in steps of 1 or -1. */
static size_t *agreements(const unsigned *first, ptrdiff_t step, size_t count) {
    size_t *agree = allocate(count, sizeof *agree);
    for (size_t shift = 1, best = 0, reached = 0; shift < count; shift++) {
        size_t length = shift < reached ? agree[shift - best] : 0;
        if (shift < reached && shift + length > reached) length = reached - shift;
        while (shift + length < count &&
               first[step * (ptrdiff_t)length] == first[step * (ptrdiff_t)(shift + length)])
            length++;
        agree[shift] = length;
        if (shift + length <= reached) continue;
        best = shift;
        reached = shift + length;
    }
    return agree;
}

/* Without splits, a value follows from the `reach` values before it, so that many must repeat.
 * With them, by Guy and Smith, start + length + reach must. Both count from 1 at the earliest,
 * since taking a whole pile may be a move where leaving something is not. */
struct period proved_period(const unsigned *values, size_t count, size_t reach, bool splits) {
    struct period period = {0, 0, 0};
    size_t *agree = agreements(values + count - 1, -1, count);
    for (size_t length = 1; length < count && period.length == 0; length++) {
        size_t start = count - length - agree[length], from = start ? start : 1;
        size_t end = from + (splits ? from + length : 0) + reach + length - 1;
        if (end < count) period = (struct period){length, start, end};
    }
    return period;
}

struct period seen_pattern(const unsigned *values, size_t count) {
    struct period pattern = {0, 0, SHORTEST_PATTERN};
    size_t *agree = agreements(values, 1, count);
    for (size_t length = 1; length < count; length++)
        if (agree[length] >= 2 * length && length + agree[length] - 1 > pattern.end)
            pattern = (struct period){length, 0, length + agree[length] - 1};
    return pattern;
}
