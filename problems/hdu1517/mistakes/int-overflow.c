/* Verdict: WA TLE
 * English: Only the largest n go wrong. n reaches 4294967294 and the product goes past it,
 *   which 32 bits cannot hold. Use long long for both.
 * Chinese: 只有最大的那些 n 出错。n 可达 4294967294，乘积还会更大，32 位存不下。
 *   两者都请用 long long。 */
#include <stdio.h>

int main(void) {
    int n;
    while (scanf("%d", &n) == 1) {
        int p = 1, stan_moved = 0;
        while (p < n) {
            stan_moved = !stan_moved;
            p *= stan_moved ? 9 : 2;
        }
        printf(stan_moved ? "Stan wins.\n" : "Ollie wins.\n");
    }
    return 0;
}
