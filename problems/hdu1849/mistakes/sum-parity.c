/* Verdict: WA
 * English: A piece may move any distance, so the parity of the total says nothing. Use the XOR
 *   of the squares.
 * Chinese: 棋子每步可以移动任意多格，位置之和的奇偶性决定不了胜负。
 *   请用各位置的异或和。 */
#include <stdio.h>

int main(void) {
    int m, square;
    while (scanf("%d", &m) == 1 && m != 0) {
        int sum = 0;
        while (m-- > 0 && scanf("%d", &square) == 1) sum += square;
        printf(sum % 2 != 0 ? "Rabbit Win!\n" : "Grass Win!\n");
    }
    return 0;
}
