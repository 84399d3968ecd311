/* Verdict: WA
 * English: The pattern repeats every L + 1 stones, not every L: use M mod (L + 1).
 * Chinese: 周期是 L + 1，不是 L：请用 M mod (L + 1)。 */
#include <stdio.h>

int main(void) {
    int games, n, size, limit;
    if (scanf("%d", &games) != 1) return 1;
    while (games-- > 0 && scanf("%d", &n) == 1) {
        int sum = 0;
        while (n-- > 0 && scanf("%d %d", &size, &limit) == 2) sum ^= size % limit;
        printf(sum == 0 ? "Yes\n" : "No\n");
    }
    return 0;
}
