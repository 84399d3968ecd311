/* build/unit NAME runs the tests of NAME.c. */
#include "unit.h"

static struct unit_test {
    const char *file, *name;
    void (*run)(void *unused);
} * tests;
static size_t test_count;

void add_unit_test(const char *file, const char *name, void (*run)(void *unused)) {
    APPEND(tests, test_count, {file, name, run});
}

void check_same(int line, const char *got, const char *expected) {
    if (!got || strcmp(got, expected) != 0)
        fault("line %d: expected\n%s\ngot\n%s", line, expected, got ? got : "NULL");
}

int main(int count, char **words) {
    size_t ran = 0, failed = 0;
    find_project(*start_process(words));
    for (const struct unit_test *test = tests; count == 2 && test < tests + test_count; test++) {
        if (strcmp(without_extension(base_name(test->file)), words[1]) != 0) continue;
        SCOPE;
        const char *cause = try_call(test->run, NULL);
        print("%s: %s\n", test->name, cause ? cause : "passed");
        ran++;
        failed += cause != NULL;
    }
    flush_screen();
    end_process(ran == 0 || failed > 0);
}
