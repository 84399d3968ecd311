/* Verdict: WA
 * English: A piece may stand on square 0. Only a 0 in the place of m ends the input.
 * Chinese: 棋子可以位于第 0 格。只有 m 为 0 时输入才结束。 */
#include <stdio.h>

int main(void) {
    int m, square;
    while (scanf("%d", &m) == 1 && m != 0) {
        int sum = 0;
        while (m-- > 0 && scanf("%d", &square) == 1) {
            if (square == 0) return 0;
            sum ^= square;
        }
        printf(sum != 0 ? "Rabbit Win!\n" : "Grass Win!\n");
    }
    return 0;
}
