/* Where nothing can be folded, a page's hints and answers move to its end. */
#include "teach.h"

struct notes {
    struct note {
        const char *label; /* such as "Hint" */
        struct part *blocks;
    } * all;
    size_t count;
    number exercises;
};

static struct part *line_before(struct part *next, enum part_kind kind, const char *words) {
    struct part span = {.kind = WORDS, .text = text_of(words)};
    return copy_array(&(struct part){kind, 3, {0}, copy_array(&span, 1, sizeof span), next}, 1,
                      sizeof span);
}

/* Folds that stand together belong to one exercise: they get one number, and one line says where
 * they went. */
static void take_folds(struct part **at, struct notes *notes) {
    for (; *at; at = &(*at)->next) {
        const char *names = "";
        struct part *rest = *at;
        for (notes->exercises += rest->kind == FOLD; rest && rest->kind == FOLD;
             rest = rest->next) {
            const char *label =
                rest->inside->inside ? bare_words(rest->inside->inside) : message("show.note");
            const char *name = format("%s %llu", label, notes->exercises);
            APPEND(notes->all, notes->count,
                   {label, line_before(rest->inside->next, HEADING, name)});
            names = join_words("join.comma", names, name);
        }
        if (rest == *at) take_folds(&rest->inside, notes);
        else *at = line_before(rest, PARAGRAPH, message("show.at_end", names));
    }
}

/* All hints come before all answers, so that looking up the one does not show the other. */
bool move_folds_to_end(struct part **page) {
    for (struct notes notes = {0};; notes.count = 0) { /* again, since a fold may hold others */
        struct names labels = {0};
        take_folds(page, &notes);
        if (notes.count == 0) return notes.exercises > 0;
        for (size_t i = 0; i < notes.count; i++)
            if (!has_name(labels, notes.all[i].label)) add_name(&labels, notes.all[i].label);
        EACH_NAME (label, labels) {
            struct part **end = page;
            while (*end) end = &(*end)->next;
            add_part(&end, DIVIDER);
            for (size_t i = 0; i < notes.count; i++)
                if (strcmp(notes.all[i].label, label) == 0)
                    for (*end = notes.all[i].blocks; *end;) end = &(*end)->next;
        }
    }
}
