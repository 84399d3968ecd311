/* The input validator of an exported ICPC package, where 42 means valid and 43 invalid. */
#include "input.h"

int main(void) {
    struct text text = {0};
    struct input input;
    char block[65536];
    for (size_t size; (size = fread(block, 1, sizeof block, stdin)) > 0;)
        text_add(&text, block, size);
    const char *complaint = read_input(&text, EXACT, &input);
    if (complaint) fprintf(stderr, "%s\n", complaint);
    free_input(&input);
    text_free(&text);
    return complaint ? 43 : 42;
}
