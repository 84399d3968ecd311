/* Verdict: WA
 * English: The moves are sorted. Print them in the order of the piles in the input.
 * Chinese: 走法被排序了。请按各堆在输入中的顺序输出。 */
#include <stdio.h>
#include <stdlib.h>

static int pile[200000];

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    int m, i;
    while (scanf("%d", &m) == 1 && m != 0) {
        int sum = 0;
        for (i = 0; i < m && scanf("%d", &pile[i]) == 1; i++) sum ^= pile[i];
        qsort(pile, (size_t)m, sizeof pile[0], ascending);
        printf(sum != 0 ? "Yes\n" : "No\n");
        for (i = 0; i < m; i++)
            if ((pile[i] ^ sum) < pile[i]) printf("%d %d\n", pile[i], pile[i] ^ sum);
    }
    return 0;
}
