/* libFuzzer target: a shape on the first line, and an input after it. */
#include "shape/shape.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!has_messages()) find_project(real_path("scripts/judge"));
    SCOPE;
    const char *all = substring((const char *)data, size), *input = all + strcspn(all, "\n");
    struct input_shape shape, *found = allocate(2, sizeof shape);
    if (!parse_shape(substring(all, (size_t)(input - all)), &shape) && shape.count > 0) {
        shape.cases = loop_of_cases(&shape);
        if (parse_shape(shape_in_words(&shape), found)) abort();
        read_by_shape(&shape, input, CHECK_BOUNDS);
        some_cases(&shape, input, 0, 1);
        make_by_shape(&shape, &(struct dice){size, 3, 1000, .cases = 2});
    } else if (size < 40) {
        find_structures(&(struct tests){&(struct test){.input = text_of(all)}, 1}, found, 2);
    }
    return 0;
}
