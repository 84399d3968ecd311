/* Verdict: WA
 * English: N mod (M + 1) = 1 is the test for R = 1 only. Under R = 0, the exam's rule, the
 *   lost remainder is 0.
 * Chinese: N mod (M + 1) = 1 只适用于 R = 1。
 *   试题的规则是 R = 0，必败的余数是 0。 */
#include <stdio.h>

int main(void) {
    int k, limit, rule, size;
    while (scanf("%d", &k) == 1 && k != 0 && scanf("%d %d", &limit, &rule) == 2) {
        while (k-- > 0 && scanf("%d", &size) == 1) printf("%d", size % (limit + 1) != 1);
        printf("\n");
    }
    return 0;
}
