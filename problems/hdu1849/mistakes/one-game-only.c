/* Verdict: WA
 * English: Only the first game is answered. Loop until the input ends as the statement says.
 * Chinese: 只回答了第一局。请按题面的结束条件循环处理所有数据。 */
#include <stdio.h>

int main(void) {
    int m, square;
    if (scanf("%d", &m) == 1 && m != 0) {
        int sum = 0;
        while (m-- > 0 && scanf("%d", &square) == 1) sum ^= square;
        printf(sum != 0 ? "Rabbit Win!\n" : "Grass Win!\n");
    }
    return 0;
}
