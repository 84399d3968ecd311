/* Verdict: WA
 * English: The second number is what is left in the pile, not what is taken from it. For a pile
 *   a and an XOR s, print a ^ s, not a - (a ^ s).
 * Chinese: 第二个数是这堆剩下的石子数，不是取走的数量：
 *   应输出 a ^ s，而不是 a - (a ^ s)。 */
#include <stdio.h>

static int pile[200000];

int main(void) {
    int m, i;
    while (scanf("%d", &m) == 1 && m != 0) {
        int sum = 0;
        for (i = 0; i < m && scanf("%d", &pile[i]) == 1; i++) sum ^= pile[i];
        printf(sum != 0 ? "Yes\n" : "No\n");
        for (i = 0; i < m; i++)
            if ((pile[i] ^ sum) < pile[i]) printf("%d %d\n", pile[i], pile[i] - (pile[i] ^ sum));
    }
    return 0;
}
