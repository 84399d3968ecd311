/* Verdict: OLE TLE
 * English: At the end of input scanf returns EOF, which is not 0, so the loop never stops.
 *   Write while (scanf(...) == 1).
 * Chinese: 输入结束时 scanf 返回 EOF 而不是 0，循环因此停不下来。
 *   请写 while (scanf(...) == 1)。 */
#include <stdio.h>

int main(void) {
    unsigned n;
    while (scanf("%u", &n)) {
        while (n > 18) n = (n - 1) / 18 + 1;
        printf(n <= 9 ? "Stan wins.\n" : "Ollie wins.\n");
    }
    return 0;
}
