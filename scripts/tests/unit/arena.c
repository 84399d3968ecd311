#include "unit.h"

static struct text closed;

static void note_closing(void *letter) { text_add(&closed, letter, 1); }

static void *open_resource(char letter) {
    char *resource = allocate_resource(1, note_closing);
    *resource = letter;
    return resource;
}

TEST(a_scope_closes_its_resources_once_and_the_newest_first) {
    closed = text_of("");
    {
        SCOPE;
        open_resource('a');
        release(open_resource('b'));
        open_resource('c');
        CHECK_SAME(closed.bytes, "b");
    }
    CHECK_SAME(closed.bytes, "bca");
}

TEST(what_grows_in_a_scope_stays_in_its_own_arena) {
    struct text text = text_of("");
    struct names names = {0};
    add_name(&names, "first");
    for (int i = 0; i < 500; i++) {
        SCOPE;
        text_add_string(&text, digits((number)i % 10));
        add_words(&names, format("%d", i));
    }
    CHECK(arena_of(text.bytes) == current_arena() && arena_of(names.name[500]) == current_arena());
    CHECK(text.size == 500 && !names.name[501]);
    CHECK_SAME(names.name[500], "499");
}

static void fail_in_a_scope(void *letter) {
    SCOPE;
    open_resource(*(char *)letter);
    fault("%s", format("no %s", "luck"));
}

TEST(a_fault_outlives_the_scopes_that_it_leaves) {
    closed = text_of("");
    {
        SCOPE;
        struct arena *before = current_arena();
        CHECK_SAME(try_call(fail_in_a_scope, &(char){'a'}), "no luck");
        CHECK(current_arena() == before);
    }
    CHECK_SAME(closed.bytes, "a");
}
