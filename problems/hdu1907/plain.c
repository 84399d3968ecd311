/* The short solution, to read. The fast one, to submit, is solutions/hdu1907.c. */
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
        if (has_big_pile) printf(sum != 0 ? "John\n" : "Brother\n");
        else printf(sum == 0 ? "John\n" : "Brother\n");
    }
    return 0;
}
