#include "teach.h"

static void add_line(struct part ***end, enum part_kind kind, number level, const char *words) {
    struct part *block = add_part(end, kind), **inside = &block->inside;
    block->level = level;
    add_part(&inside, WORDS)->text = text_of(words);
}

static const char *label_of(const struct part *fold) {
    return fold->inside->inside ? bare_words(fold->inside->inside) : message("show.note");
}

static const char *numbered_label(const struct part *fold) {
    return format("%s %llu", label_of(fold), fold->level);
}

/* Folds that stand together belong to one exercise: they get one number, as their level, and one
 * line says where they went. */
static void take_folds(struct part **at, struct part ***taken, number *count) {
    for (; *at; at = &(*at)->next) {
        if ((*at)->kind != FOLD) {
            take_folds(&(*at)->inside, taken, count);
            continue;
        }
        const char *labels = "";
        struct part *rest = *at, **place = at;
        for (++*count; rest && rest->kind == FOLD; rest = rest->next) {
            rest->level = *count;
            labels = join_words("join.comma", labels, numbered_label(rest));
            **taken = rest;
            *taken = &rest->next;
        }
        **taken = NULL;
        add_line(&place, PARAGRAPH, 0, message("show.at_end", labels));
        *place = rest;
    }
}

/* All hints come before all answers, so that looking up the one does not show the other. */
static void add_notes(struct part ***end, struct part *folds) {
    struct names labels = {0};
    for (const struct part *fold = folds; fold; fold = fold->next)
        if (!has_name(&labels, label_of(fold))) add_name(&labels, label_of(fold));
    for (size_t i = 0; i < labels.count; i++) {
        add_part(end, DIVIDER);
        for (struct part *fold = folds; fold; fold = fold->next) {
            if (strcmp(label_of(fold), labels.name[i]) != 0) continue;
            add_line(end, HEADING, 3, numbered_label(fold));
            for (**end = fold->inside->next; **end;) *end = &(**end)->next;
            fold->inside->next = NULL;
        }
    }
}

bool move_folds_to_end(struct part **page) {
    for (number count = 0;;) { /* again, since a fold may have held others */
        struct part *folds = NULL, **taken = &folds, **end = page;
        take_folds(page, &taken, &count);
        if (!folds) return count > 0;
        while (*end) end = &(*end)->next;
        add_notes(&end, folds);
    }
}
