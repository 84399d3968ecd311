/* Verdict: WA
 * English: Yes means that Agrael wins, and Agrael moves second: print Yes when the XOR is 0.
 * Chinese: Yes 表示 Agrael 获胜，而 Agrael 是后手：异或和为 0 时才输出 Yes。 */
#include <stdio.h>

int main(void) {
    int games, n, size, limit;
    if (scanf("%d", &games) != 1) return 1;
    while (games-- > 0 && scanf("%d", &n) == 1) {
        int sum = 0;
        while (n-- > 0 && scanf("%d %d", &size, &limit) == 2) sum ^= size % (limit + 1);
        printf(sum != 0 ? "Yes\n" : "No\n");
    }
    return 0;
}
