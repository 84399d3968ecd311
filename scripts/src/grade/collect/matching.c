/* Finds an entry on the roster: by an alias or an account, a number, or else a whole name. */
#include "collect.h"

enum { MOST_PARTS = 8 }; /* of a name, whose order may change */

/* What two findings come to. */
static size_t both(size_t a, size_t b) { return !a || a == b ? b : b ? SEVERAL : a; }

void add_to_index(struct index *index, const char *key, size_t student) {
    if (*key) *value_at(index, key) = both(look_up(index, key), student);
}

/* A spreadsheet drops a number's leading zeros. A login keeps its signs: j.doe is not jdoe. */
const char *key_of(const char *cell) {
    const char *key = folded(cell);
    if (!key[count_digits(key)]) return key + strspn(key, "0");
    return strpbrk(cell, "._-") ? lower_case(replaced(cell, " ", "")) : key;
}

/* Canvas runs the parts together, so they are joined from each part on, and also when sorted. */
static struct names spellings_of(const char *name) {
    struct names parts = words_of(name), spellings = {0};
    for (size_t first = 0; first <= parts.count && first <= MOST_PARTS; first++) {
        struct text joined = {0};
        if (first == parts.count) sort_names(&parts);
        for (size_t i = 0; i < parts.count; i++)
            text_add_string(&joined, parts.name[(first + i) % parts.count]);
        add_name(&spellings, text_string(joined));
    }
    return spellings;
}

void add_spellings(struct index *index, const char *name, size_t student) {
    SCOPE;
    struct names spellings = spellings_of(name);
    WITHIN(outer_arena());
    EACH_NAME (spelling, spellings) add_to_index(index, spelling, student);
}

/* A student who is listed twice is one student. */
void enrol(struct roster *roster, struct listed listed) {
    size_t student = look_up(&roster->keys, key_of(listed.number));
    struct listed *first = student && student != SEVERAL ? &roster->all[student - 1] : NULL;
    if (first && strcmp(first->name, listed.name) == 0) {
        if (!strstr(first->keys, listed.keys))
            first->keys = format("%s;%s", first->keys, listed.keys);
        if (*listed.aliases) first->aliases = format("%s;%s", first->aliases, listed.aliases);
    } else {
        if (roster->count == MOST_STUDENTS) fail("roster.crowded", digits(MOST_STUDENTS));
        APPEND(roster->all, roster->count, listed);
        student = roster->count;
    }
    EACH_NAME (key, parts_of(listed.keys, ";")) add_to_index(&roster->keys, key_of(key), student);
    EACH_NAME (alias, parts_of(listed.aliases, ";"))
        add_to_index(&roster->aliases, folded(alias), student);
    add_to_index(&roster->canvas_ids, listed.canvas_id, student);
    add_spellings(&roster->names, listed.name, student);
    if (*listed.class_name)
        add_to_index(&roster->names, folded(format("%s/%s", listed.class_name, listed.name)),
                     student);
    add_spellings(&roster->names, without_brackets(listed.name), student);
}

/* Without a student number, and the parts such as "v2", "1班" or "第一题" that are nobody's name. */
static const char *without_captions(const char *name) {
    struct text kept = {0};
    if (student_number(name)) name = replaced(name, student_number(name), "_");
    EACH_NAME (part, parts_of(name, "_-+"))
        if (!strpbrk(part, "0123456789") && !has_any(part, "题,作业,报告"))
            text_print(&kept, "%s ", part);
    return text_string(kept);
}

const char *bare_name(const char *name) { return without_captions(without_brackets(name)); }

/* A remark in brackets is tried first, since it may be what tells two namesakes apart. */
size_t find_by_name(const struct index *names, const char *name) {
    const char *forms[] = {name, without_captions(name), bare_name(name)};
    size_t found = 0;
    for (size_t i = 0; !found && i < COUNT_OF(forms); i++)
        EACH_NAME (spelling, spellings_of(forms[i])) found = both(found, look_up(names, spelling));
    return found;
}

/* A short number could be anything, such as the 1 of "ann-1.c", so it counts only at the start. */
size_t find_by_number(const struct roster *roster, const char *name) {
    struct names words = words_of(name);
    size_t found = 0;
    EACH_NAME (word, words) {
        const char *run = student_number(word);
        size_t student = run ? look_up(&roster->keys, key_of(word)) : 0;
        found = both(found, student || !run ? student : look_up(&roster->keys, key_of(run)));
    }
    if (!found) found = look_up(&roster->keys, key_of(without_brackets(name)));
    if (found || student_number(name) || !count_digits(name)) return found;
    bool is_a_class = strncmp(name + count_digits(name), "班", strlen("班")) == 0;
    return is_a_class ? 0 : look_up(&roster->keys, key_of(words.name[0]));
}

static size_t find_settled(const struct roster *roster, const struct entry *entry) {
    const char *id = entry->account ? entry->account : student_number(entry->person);
    const char *forms[] = {entry->file ? entry->file->name : "",
                           entry->file ? stem_of(entry->file) : "", entry->label, id ? id : "",
                           format("%s%s", entry->batch ? entry->batch : "", entry->label)};
    size_t found = 0;
    for (size_t i = 0; !found && i < COUNT_OF(forms); i++)
        found = look_up(&roster->aliases, folded(forms[i]));
    if (!found && entry->platform == CANVAS) found = look_up(&roster->canvas_ids, entry->account);
    return found;
}

void match_entry(const struct roster *roster, struct entry *entry) {
    SCOPE;
    entry->student = find_settled(roster, entry);
    entry->is_settled = entry->student != 0;
    if (entry->is_settled) return;
    size_t by_number = find_by_number(roster, entry->person);
    size_t by_name = find_by_name(&roster->aliases, entry->person);
    if (!by_name) by_name = find_by_name(&roster->names, entry->person);
    if (by_name == SEVERAL && entry->batch) { /* the class may tell namesakes apart */
        size_t in_class = look_up(&roster->names,
                                  folded(format("%s/%s", entry->batch, bare_name(entry->person))));
        if (in_class) by_name = in_class;
    }
    if (by_number && by_number != SEVERAL && by_name == SEVERAL) {
        /* The number tells namesakes apart, if it is one of theirs. */
        struct index own = {0};
        add_spellings(&own, without_brackets(roster->all[by_number - 1].name), 1);
        if (find_by_name(&own, entry->person)) by_name = by_number;
    }
    entry->student = both(by_number, by_name);
    if (!entry->student || entry->student == SEVERAL) return;
    const struct listed *listed = &roster->all[entry->student - 1];
    if ((!by_number && student_number(entry->person) && student_number(listed->number)) ||
        (entry->platform == CANVAS && *listed->canvas_id))
        entry->student = 0; /* the name is theirs, but the number is another */
}
