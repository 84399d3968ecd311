/* Verdict: WA
 * English: R is ignored. When the last match loses, the lost remainder is 1, not 0.
 * Chinese: 没有考虑 R。取最后一根者输时，必败的余数是 1，不是 0。 */
#include <stdio.h>

int main(void) {
    int k, limit, rule, size;
    while (scanf("%d", &k) == 1 && k != 0 && scanf("%d %d", &limit, &rule) == 2) {
        while (k-- > 0 && scanf("%d", &size) == 1) printf("%d", size % (limit + 1) != 0);
        printf("\n");
    }
    return 0;
}
