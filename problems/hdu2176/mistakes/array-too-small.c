/* Verdict: WA RE
 * English: Short games are right and long ones are not. The array and its loops must reach
 *   200000 piles.
 * Chinese: 堆数少时正确，堆数多时出错。数组和循环都必须能处理 200000 堆。 */
#include <stdio.h>

static int pile[10000];

int main(void) {
    int m, i;
    while (scanf("%d", &m) == 1 && m != 0) {
        int sum = 0;
        for (i = 0; i < m && scanf("%d", &pile[i]) == 1; i++) sum ^= pile[i];
        printf(sum != 0 ? "Yes\n" : "No\n");
        for (i = 0; i < m; i++)
            if ((pile[i] ^ sum) < pile[i]) printf("%d %d\n", pile[i], pile[i] ^ sum);
    }
    return 0;
}
