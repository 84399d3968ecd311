/* Verdict: WA
 * English: Every factor from 2 to 9 is a move. With only 2 and 9, some winning moves are
 *   missed.
 * Chinese: 2 到 9 的每个乘数都可以用。只试 2 和 9 会漏掉一些必胜走法。 */
#include <stdio.h>

static int wins(long long p, long long n) { return p < n && (!wins(p * 9, n) || !wins(p * 2, n)); }

int main(void) {
    long long n;
    while (scanf("%lld", &n) == 1) printf(wins(1, n) ? "Stan wins.\n" : "Ollie wins.\n");
    return 0;
}
