/* Verdict: WA
 * English: When every pile is 1, count them: John wins only if their number is even.
 * Chinese: 所有堆都是 1 时要看堆数：只有堆数为偶数时 John 才获胜。 */
#include <stdio.h>

int main(void) {
    int games, n, size;
    if (scanf("%d", &games) != 1) return 1;
    while (games-- > 0 && scanf("%d", &n) == 1) {
        int sum = 0, has_big_pile = 0;
        while (n-- > 0 && scanf("%d", &size) == 1) {
            sum ^= size;
            has_big_pile |= size > 1;
        }
        printf(sum != 0 || !has_big_pile ? "John\n" : "Brother\n");
    }
    return 0;
}
