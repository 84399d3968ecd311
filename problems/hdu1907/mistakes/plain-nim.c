/* Verdict: WA
 * English: This is plain Nim, but here the last sweet loses. When every pile is 1, the winner
 *   is the other player.
 * Chinese: 这是普通 Nim 的做法，但本题取走最后一颗糖的人输。
 *   所有堆都是 1 时，胜负正好相反。 */
#include <stdio.h>

int main(void) {
    int games, n, size;
    if (scanf("%d", &games) != 1) return 1;
    while (games-- > 0 && scanf("%d", &n) == 1) {
        int sum = 0;
        while (n-- > 0 && scanf("%d", &size) == 1) sum ^= size;
        printf(sum != 0 ? "John\n" : "Brother\n");
    }
    return 0;
}
