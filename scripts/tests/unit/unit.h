/* Tests of the logic that needs no compiler. They run in one process, in milliseconds. */
#ifndef UNIT_H
#define UNIT_H
#include "os/os.h"

void add_unit_test(const char *file, const char *name, void (*run)(void *unused));

#define TEST(name)                                                                                 \
    static void name(void *unused);                                                                \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        add_unit_test(__FILE__, #name, name);                                                      \
    }                                                                                              \
    static void name(__attribute__((unused)) void *unused)

#define CHECK(condition) ((condition) ? (void)0 : fault("line %d: %s", __LINE__, #condition))
#define CHECK_SAME(got, expected) check_same(__LINE__, got, expected)
void check_same(int line, const char *got, const char *expected);
#endif
