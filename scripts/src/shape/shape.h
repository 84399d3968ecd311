/* The shape of a problem's input, such as `*( n=1..100 n*( -9..9 ) / ) until 0`. With a reference,
 * it is all that is needed to generate, validate and shrink inputs. */
#ifndef SHAPE_H
#define SHAPE_H
#include "diagnose/diagnose.h"

typedef long long integer;
#define NOWHERE ((size_t)-1)
enum { MOST_NODES = 64 };

/* A constant, or an earlier integer of the input plus a constant. */
struct bound {
    integer constant;
    size_t node; /* or NOWHERE */
};

/* A LINE is a WORD that may hold spaces. Each of the first three kinds can stand for those before. */
enum node_kind { INTEGER, REAL, WORD_OF_INPUT, LINE, LINE_END, LOOP, ENDLESS_LOOP };

struct node {
    enum node_kind kind;
    /* A real's bounds count its last decimal, and a word's are its length. A loop has `least` turns. */
    struct bound least, most;
    int decimals;
    const char *alphabet;
    bool is_distinct, is_sorted; /* within its loop */
    size_t end;                  /* the node after a loop's body; 0 while that is being guessed */
};

struct input_shape {
    struct node nodes[MOST_NODES];
    size_t count;
    const char *closing; /* the line that ends an endless loop, or NULL */
    size_t cases;        /* the loop whose turns are answered one by one, or NOWHERE */
};

/* notation.c: the first returns NULL or a complaint. */
const char *parse_shape(const char *words, struct input_shape *shape);
const char *shape_in_words(const struct input_shape *shape);
const char *number_in_words(integer value, int decimals);
/* Moves *at past a number, and gives it in units of its last decimal. */
bool parse_decimal(const char **at, integer *value, int *decimals);

/* An input, taken apart. The places are those in `text`, which has the shape's own layout. */
struct reading {
    struct text text;
    struct value {
        size_t node, start, size;
        enum node_kind kind;
        integer number; /* or the length */
        int decimals;
        size_t previous; /* the value before it in its list, or NOWHERE */
    } * values;
    /* A turn of a loop, or a character of a word. */
    struct item {
        size_t node, index, start, end;
        size_t counter; /* the value that says how many there are, or else the word; or NOWHERE */
    } * items;
    size_t value_count, item_count;
    const char *rest;      /* of the input, where reading stopped */
    const char *complaint; /* or NULL */
};

/* How an input is made up. */
struct dice {
    number seed;
    integer most_turns, most_value; /* caps, where the bounds allow more */
    size_t cases;
    bool is_fullest, has_wide_gaps;
    const integer *constants; /* worth a try, with their neighbours */
    size_t constant_count;
};

/* walk.c: to check the layout is to check the line ends, and no bounds. */
enum check { CHECK_LAYOUT, CHECK_BOUNDS, CHECK_NOTHING };
struct reading read_by_shape(const struct input_shape *shape, const char *input, enum check check);
struct reading make_by_shape(const struct input_shape *shape, struct dice *dice);
/* Whether an integer gives the turns of a loop, or the length of a word. */
bool is_a_count(const struct input_shape *shape, size_t place);

/* draw.c */
integer draw_between(struct dice *dice, integer least, integer most);
/* `earlier` is a value of the same input, which is worth repeating. */
integer draw_number(struct dice *dice, const struct node *node, integer least, integer most,
                    integer earlier);
const char *draw_word(struct dice *dice, const struct node *node, size_t length);

/* structure.c: the shapes that fit all the tests, the simplest first. They have no bounds yet. */
size_t find_structures(const struct tests *tests, struct input_shape *found, size_t room);
/* bounds.c: gives a structure its kinds and bounds. False if no input could be made by it. */
bool find_bounds(const struct problem *problem, const struct tests *tests,
                 struct input_shape *shape);

/* reduce.c */
size_t cases_in(const struct input_shape *shape, const struct reading *reading);
struct text some_cases(const struct input_shape *shape, const char *input, size_t first,
                       size_t count);
struct text with_values(const struct reading *reading, size_t one, const char *its, size_t other,
                        const char *others);
/* Takes out cases, and unless `only_cases` also items, and lowers the values. */
struct run reduce(const struct input_shape *shape, struct shrinker *shrinker, struct run run,
                  bool only_cases);

/* guess.c: what the reference bears out. */
enum fit { NO_FIT, FITS_THE_CASES, FITS };
/* The loop that may be one of cases: an endless one, or one that follows its count. Or NOWHERE. */
size_t loop_of_cases(const struct input_shape *shape);
bool has_separate_cases(const struct problem *problem, const struct input_shape *shape,
                        const struct test *test);
enum fit guess_shape(const struct problem *problem, const struct tests *tests,
                     struct input_shape *shape);

/* operations.c: adds what the shape in a problem.conf makes possible. With none there, and a
 * program to be `judged`, the shape is guessed if the problem has a reference. */
void add_shape(struct problem *problem, const char *judged);
#endif
