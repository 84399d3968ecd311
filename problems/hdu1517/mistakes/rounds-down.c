/* Verdict: WA
 * English: n /= 18 rounds down, so the values just past a range's end fall back into it. Round
 *   up: n = (n + 17) / 18, in 64 bits.
 * Chinese: n /= 18 是向下取整，刚超过区间右端点的 n 会落回前一个区间。
 *   请用 64 位整数向上取整：n = (n + 17) / 18。 */
#include <stdio.h>

int main(void) {
    unsigned n;
    while (scanf("%u", &n) == 1) {
        while (n > 18) n /= 18;
        printf(n <= 9 ? "Stan wins.\n" : "Ollie wins.\n");
    }
    return 0;
}
