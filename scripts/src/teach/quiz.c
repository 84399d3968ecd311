/* The questions of `judge quiz --seed`, which stay as they are since printed sheets need their keys. */
#include "teach.h"

enum { MOST_ATTEMPTS = 100000 };

static int by_pile(const void *left, const void *right) {
    const struct pile *a = left, *b = right;
    if (a->size != b->size) return a->size < b->size ? -1 : 1;
    return (a->limit > b->limit) - (a->limit < b->limit);
}

static const char *key_of(const struct position *position) {
    struct position sorted = copy_position(position);
    struct text key = {0};
    qsort(sorted.piles, sorted.count, sizeof *sorted.piles, by_pile);
    text_print(&key, "<%d", sorted.misere);
    for (size_t i = 0; i < sorted.count; i++)
        text_print(&key, " %llu:%llu", sorted.piles[i].size, sorted.piles[i].limit);
    text_add_string(&key, ">");
    return text_string(&key);
}

bool was_asked(const struct text *asked, const struct position *position) {
    return strstr(text_string(asked), key_of(position)) != NULL;
}

void note_asked(struct text *asked, const struct position *position) {
    text_add_string(asked, key_of(position));
}

static struct position new_question(number *seed, bool lost, const struct text *asked) {
    for (number growth = 0; growth < MOST_ATTEMPTS; growth++) {
        struct position position =
            classroom_position(seed, lost, growth + (has_one_pile() && !rules.spec ? 100 : 6));
        if (!was_asked(asked, &position)) return position;
    }
    fail("quiz.too_many");
}

static void show_question(number index, const struct position *position, bool answered) {
    print("\n**%llu.** %s\n", index, board()->rules_sentence(position));
    print("%s\n",
          spaced(message("explain.position", board()->position_words(position), player_name(0))));
    print("%s\n\n", message("quiz.question"));
    if (answered) {
        print("```text\n");
        explain_position(position);
        print("```\n");
    } else {
        print("%s\n", message("quiz.blank"));
    }
}

/* Questions 1 and 2 are one won and one lost, in an order that the seed picks; so are 3 and 4. */
static bool is_lost_question(number index, number seed) {
    seed += (index - 1) / 2 * 1000003;
    return random_in(&seed, (struct range){0, 1}) == index % 2;
}

void show_seeded_questions(struct worksheet *sheet, number first, number count) {
    number seed = sheet->seed ^ first << 32;
    for (number index = first; index < first + count; index++) {
        struct position position =
            new_question(&seed, is_lost_question(index, sheet->seed), &sheet->asked);
        note_asked(&sheet->asked, &position);
        show_question(index, &position, sheet->answers);
    }
}
