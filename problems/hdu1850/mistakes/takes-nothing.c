/* Verdict: WA
 * English: With <=, taking nothing counts as a move, so a lost game gets one for every pile.
 *   Use <.
 * Chinese: 用 <= 会把“一张不取”也算作走法，必败局面因此每堆多算一种。
 *   请改用 <。 */
#include <stdio.h>

int main(void) {
    int m, i, pile[100] = {0};
    while (scanf("%d", &m) == 1 && m != 0) {
        int sum = 0, moves = 0;
        for (i = 0; i < m && scanf("%d", &pile[i]) == 1; i++) sum ^= pile[i];
        for (i = 0; i < m; i++) moves += (pile[i] ^ sum) <= pile[i];
        printf("%d\n", moves);
    }
    return 0;
}
