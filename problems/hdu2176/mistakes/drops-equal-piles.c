/* Verdict: WA
 * English: The piles are sorted and equal ones dropped. Each pile has its own line, in input
 *   order.
 * Chinese: 对各堆排序并去了重。每一堆都要单独输出一行，且保持输入顺序。 */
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
            if ((pile[i] ^ sum) < pile[i] && (i == 0 || pile[i] != pile[i - 1]))
                printf("%d %d\n", pile[i], pile[i] ^ sum);
    }
    return 0;
}
