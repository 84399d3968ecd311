#include "judge/judge.h"
#include "unit.h"

static enum verdict verdict_on(const char *expected, const char *output, bool by_tokens) {
    return check_output(&(struct problem){.has_plain_answers = true,
                                          .leniency.spacing = by_tokens ? BY_TOKENS : BY_BYTES},
                        &(struct run){.expected = text_of(expected), .output = text_of(output)});
}

TEST(tokens_are_compared_whole) {
    CHECK(verdict_on("9 5\n", "9 5\n", false) == AC);
    CHECK(verdict_on("9 5\n", "9\n5", false) == PE);
    CHECK(verdict_on("9 5\n", " 9\n\t5", true) == AC);
    CHECK(verdict_on("9 5\n", "95\n", true) == PE);
    CHECK(verdict_on("9 5\n", "9 5 0\n", true) == WA);
}

TEST(the_hash_is_siphash) {
    CHECK(text_hash((struct text){0}) == 0x726FDB47DD0E0E31);
    char bytes[15];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (char)i;
    CHECK(text_hash((struct text){bytes, sizeof bytes, 0}) == 0xA129CA6149BE45E5);
}

TEST(our_own_work_uses_up_a_budget) {
    struct budget budget = {.last_ms = ms_of_runs() + 3};
    start_search(&budget, 2);
    CHECK(has_budget(&budget));
    spend_on_bytes(&budget, 100000);
    CHECK(!has_budget(&budget));
    start_search(&budget, 2);
    CHECK(has_budget(&budget));
    spend_on_bytes(&budget, 50000);
    CHECK(!has_budget(&budget));
}
