/* Verdict: WA
 * English: The XOR is carried over from the game before. Set it to 0 at the start of each
 *   game.
 * Chinese: 异或和沿用了上一局的值。请在每局开始时把它清零。 */
#include <stdio.h>

int main(void) {
    int m, square, sum = 0;
    while (scanf("%d", &m) == 1 && m != 0) {
        while (m-- > 0 && scanf("%d", &square) == 1) sum ^= square;
        printf(sum != 0 ? "Rabbit Win!\n" : "Grass Win!\n");
    }
    return 0;
}
