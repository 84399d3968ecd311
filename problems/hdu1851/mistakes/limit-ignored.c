/* Verdict: WA
 * English: This is plain Nim, which ignores the limits. A pile counts as M mod (L + 1).
 * Chinese: 这是忽略了上限的普通 Nim。每堆应按 M mod (L + 1) 计算。 */
#include <stdio.h>

int main(void) {
    int games, n, size, limit;
    if (scanf("%d", &games) != 1) return 1;
    while (games-- > 0 && scanf("%d", &n) == 1) {
        int sum = 0;
        while (n-- > 0 && scanf("%d %d", &size, &limit) == 2) sum ^= size;
        printf(sum == 0 ? "Yes\n" : "No\n");
    }
    return 0;
}
