#include "shape/shape.h"
#include "unit.h"

static const char *const shapes[] = {
    "*( n=1..100 n*( -9..9 ) / ) until 0", "n=1..5 / n*( m=1..9 m+1..20 0.00..9.99 / )",
    "n=2..6 m=1..4 / n*( [#.]m / ) n-1*( 1..n 1..n / )",
    "*( n=1..8 / n*( distinct 1..n ) / n*( sorted 0..1000 ) / [ \\-a-z]1..30 / )"};

static struct input_shape shape_from(const char *words) {
    struct input_shape shape;
    CHECK(!parse_shape(words, &shape));
    shape.cases = loop_of_cases(&shape);
    return shape;
}

static const char *complaint_on(const char *words, const char *input) {
    struct input_shape shape = shape_from(words);
    const char *complaint = read_by_shape(&shape, input, CHECK_BOUNDS).complaint;
    return complaint ? complaint : "";
}

TEST(a_shape_is_printed_as_it_is_read) {
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct input_shape shape = shape_from(shapes[i]);
        CHECK_SAME(shape_in_words(&shape), shapes[i]);
    }
}

TEST(a_bad_shape_is_refused) {
    static const char *const bad[] = {
        "n*( 1..2 )", "*( 1..2",           "5..1",       "1..2.5", "[]1..2",
        "1..2 )",     "2*( n=1..2 ) 1..n", "x=0.5..1.5", "2*( )",  "[a-z]0.5..1.5"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) CHECK(parse_shape(bad[i], &(struct input_shape){0}));
}

TEST(an_input_is_held_to_its_shape) {
    CHECK_SAME(complaint_on(shapes[0], "2 -9 9\r\n1\n0\n0"), "");
    CHECK(strstr(complaint_on(shapes[0], "1 5\n1 10\n0\n"),
                 "line 2: a value or a length is outside"));
    CHECK(strstr(complaint_on(shapes[0], "2 1 x\n0\n"), "not of the kind"));
    CHECK(strstr(complaint_on(shapes[0], "1 5\n"), "ends too soon"));
    CHECK(strstr(complaint_on(shapes[0], "0\n1 5\n0\n"), "more than the shape"));
    CHECK(strstr(complaint_on(shapes[1], "1\n4 4 1.5\n"), "outside"));
    CHECK(strstr(complaint_on(shapes[3], "2\n1 1\n3 4\na\n"), "not distinct"));
    CHECK(strstr(complaint_on(shapes[3], "2\n2 1\n4 3\na\n"), "not sorted"));
}

TEST(what_is_made_fits_and_its_cases_can_be_taken_apart) {
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct input_shape shape = shape_from(shapes[i]);
        size_t made_count = 0;
        for (number seed = 0; seed < 100; seed++) {
            struct reading made = make_by_shape(&shape, &(struct dice){seed, 6, 50, .cases = 3});
            if (made.complaint) continue;
            made_count++;
            CHECK_SAME(complaint_on(shapes[i], made.text.bytes), "");
            CHECK(cases_in(&shape, &made) == (shape.cases == NOWHERE ? 1 : 3));
            struct reading one = read_by_shape(
                &shape, some_cases(&shape, made.text.bytes, 1, 1).bytes, CHECK_BOUNDS);
            CHECK(cases_in(&shape, &one) == 1);
        }
        CHECK(made_count > 80);
    }
}

/* It stands for a reference that reads by the true shape, and answers each case with a checksum. */
static const char *answer_by_truth(const struct problem *problem, struct text input,
                                   struct text *answer) {
    const struct input_shape *truth = problem->knowledge;
    struct reading reading = read_by_shape(truth, input.bytes, CHECK_NOTHING);
    *answer = text_of("");
    for (const struct item *item = reading.items; item < reading.items + reading.item_count; item++)
        if (item->node == truth->cases)
            text_add_number(answer,
                            text_hash((struct text){reading.text.bytes + item->start,
                                                    item->end - item->start, 0}),
                            '\n');
    return NULL;
}

static const char *guess_from(const char *truth, const char *sample) {
    struct input_shape real = shape_from(truth), guess;
    struct problem problem = {.can.answer = answer_by_truth, .knowledge = &real};
    struct test test = answered(&problem, "", text_of(sample));
    return guess_shape(&problem, &(struct tests){&test, 1}, &guess) == FITS ? shape_in_words(&guess)
                                                                            : "no fit";
}

TEST(the_reference_settles_what_one_sample_leaves_open) {
    CHECK_SAME(guess_from("*( 0 / )", "1\n2\n"), "*( 1..50 / )");
    CHECK_SAME(guess_from("n=0 / n*( 0 / )", "1\n2\n"), "n=1..50 / n*( 1..50 / )");
    CHECK_SAME(guess_from("n=0 / n*( 0 0 0 0 0 0 / )", "2\n1 2 1 2 1 2\n2 1 2 1 2 1\n"),
               "n=1..50 / n*( 1..50 1..50 1..50 1..50 1..50 1..50 / )");
    CHECK_SAME(guess_from("*( 0 / ) until 0", "2\n4\n0\n"), "*( 1..50 / ) until 0");
    CHECK_SAME(guess_from("*( n=0 m=0 / n*( m*( 0 ) / ) )", "2 2\n9 -1\n3 3\n"),
               "*( n=1..50 m=1..50 / n*( m*( -50..50 ) / ) )");
    CHECK_SAME(guess_from("*( n=0 m=0 / m*( 0 ) / )", "2 2\n7 7\n"),
               "*( 1..50 n=1..50 / n*( 1..50 ) / )");
}

TEST(a_guess_keeps_what_every_test_obeys) {
    CHECK_SAME(guess_from("*( 0 0.0 / )", "0 1.25\n120 3\n"), "*( 0..1000 0.01..50.00 / )");
    CHECK_SAME(guess_from("*( 0 0 / )", "1 5\n3 3\n"), "*( n=1..50 n..50 / )");
    CHECK_SAME(guess_from("*( 0 0 / )", "1 5\n3 6\n"), "*( n=1..50 n+1..50 / )");
    CHECK_SAME(guess_from("*( 0 / )", "13512\n13787\n"), "*( 10000..100000 / )");
    CHECK_SAME(guess_from("*( n=0 0 / n*( 0 ) / )", "2 1\n9 3\n"),
               "*( n=1..50 1..n / n*( 1..50 ) / )");
    CHECK_SAME(guess_from("*( n=0 / n*( 0 ) / )", "5\n2 5 1 4 3\n"),
               "*( n=1..50 / n*( distinct 1..n ) / )");
    CHECK_SAME(guess_from("*( n=0 / n*( 0 ) / )", "4\n2 7 7 30\n"),
               "*( n=1..50 / n*( sorted 1..100 ) / )");
    CHECK_SAME(guess_from("*( n=0 m=0 / n*( [a]0 / ) )", "3 4\n..#.\n#...\n.##.\n"),
               "*( n=1..50 m=1..50 / n*( [#.]m / ) )");
    CHECK_SAME(guess_from("*( [a ]0 / )", "i like it\nyes\n"), "*( [ a-z]1..20 / )");
}
