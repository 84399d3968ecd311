/* Verdict: WA
 * English: A move and its answer take M + 1 together, so divide by M + 1, not by M.
 * Chinese: 双方一个来回共取 M + 1 根，所以应对 M + 1 取模，而不是 M。 */
#include <stdio.h>

int main(void) {
    int k, limit, rule, size;
    while (scanf("%d", &k) == 1 && k != 0 && scanf("%d %d", &limit, &rule) == 2) {
        while (k-- > 0 && scanf("%d", &size) == 1) printf("%d", size % limit != rule);
        printf("\n");
    }
    return 0;
}
