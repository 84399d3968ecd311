/* The product of the odd numbers of each line. */
#include <stdio.h>

int main(void) {
    int n, value;
    while (scanf("%d", &n) == 1) {
        int product = 1;
        for (int i = 0; i < n; i++) {
            scanf("%d", &value);
            if (value % 2 != 0) product *= value;
        }
        printf("%d\n", product);
    }
    return 0;
}
