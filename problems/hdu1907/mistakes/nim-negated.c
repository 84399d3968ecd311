/* Verdict: WA
 * English: Losing with the last sweet does not turn every answer round. Only games in which
 *   every pile is 1 differ from plain Nim.
 * Chinese: “取最后一颗者输”并不是把所有答案取反。
 *   只有所有堆都是 1 时才与普通 Nim 不同。 */
#include <stdio.h>

int main(void) {
    int games, n, size;
    if (scanf("%d", &games) != 1) return 1;
    while (games-- > 0 && scanf("%d", &n) == 1) {
        int sum = 0;
        while (n-- > 0 && scanf("%d", &size) == 1) sum ^= size;
        printf(sum == 0 ? "John\n" : "Brother\n");
    }
    return 0;
}
