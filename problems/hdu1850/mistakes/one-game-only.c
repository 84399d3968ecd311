/* Verdict: WA
 * English: Only the first game is answered. Loop until the input ends as the statement says.
 * Chinese: 只回答了第一局。请按题面的结束条件循环处理所有数据。 */
#include <stdio.h>

int main(void) {
    int m, i, pile[100] = {0};
    if (scanf("%d", &m) == 1 && m != 0) {
        int sum = 0, moves = 0;
        for (i = 0; i < m && scanf("%d", &pile[i]) == 1; i++) sum ^= pile[i];
        for (i = 0; i < m; i++) moves += (pile[i] ^ sum) < pile[i];
        printf("%d\n", moves);
    }
    return 0;
}
