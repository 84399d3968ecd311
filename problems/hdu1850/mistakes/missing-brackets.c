/* Verdict: WA
 * English: In C, < binds tighter than ^, so a ^ s < a means a ^ (s < a). Write (a ^ s) < a.
 * Chinese: C 语言中 < 的优先级高于 ^，a ^ s < a 的意思是 a ^ (s < a)。
 *   请写成 (a ^ s) < a。 */
#include <stdio.h>

int main(void) {
    int m, i, pile[100] = {0};
    while (scanf("%d", &m) == 1 && m != 0) {
        int sum = 0, moves = 0;
        for (i = 0; i < m && scanf("%d", &pile[i]) == 1; i++) sum ^= pile[i];
        for (i = 0; i < m; i++)
            if (pile[i] ^ sum < pile[i]) moves++;
        printf("%d\n", moves);
    }
    return 0;
}
