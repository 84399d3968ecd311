/* The plain scanf and printf solution, which `make bench` measures ours against. */
#include <stdio.h>

int main(void) {
    int k, limit, rule, size;
    while (scanf("%d", &k) == 1 && k != 0 && scanf("%d %d", &limit, &rule) == 2) {
        while (k-- > 0 && scanf("%d", &size) == 1) printf("%d", size % (limit + 1) != rule);
        printf("\n");
    }
    return 0;
}
