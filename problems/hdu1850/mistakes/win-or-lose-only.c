/* Verdict: WA
 * English: The answer is how many first moves win, not whether one does.
 * Chinese: 要输出必胜的第一步有多少种，而不是有没有。 */
#include <stdio.h>

int main(void) {
    int m, i, pile[100] = {0};
    while (scanf("%d", &m) == 1 && m != 0) {
        int sum = 0, moves = 0;
        for (i = 0; i < m && scanf("%d", &pile[i]) == 1; i++) sum ^= pile[i];
        for (i = 0; i < m; i++) moves += (pile[i] ^ sum) < pile[i];
        printf("%d\n", moves > 0);
    }
    return 0;
}
