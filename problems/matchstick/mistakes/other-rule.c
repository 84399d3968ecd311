/* Verdict: WA
 * English: The two rules are swapped. A pile is lost when N mod (M + 1) is 0 under R = 0, and
 *   1 under R = 1.
 * Chinese: 两种规则弄反了。R = 0 时 N mod (M + 1) = 0 必败，R = 1 时余数为 1 必败。 */
#include <stdio.h>

int main(void) {
    int k, limit, rule, size;
    while (scanf("%d", &k) == 1 && k != 0 && scanf("%d %d", &limit, &rule) == 2) {
        while (k-- > 0 && scanf("%d", &size) == 1) printf("%d", size % (limit + 1) != 1 - rule);
        printf("\n");
    }
    return 0;
}
