/* Tells which parcels are one student's. Two rows for one student are a nuisance, but one row for
 * two loses somebody, so parcels are joined only on good evidence. */
#include "collect.h"

static int by_key(const void *left, const void *right) {
    const struct parcel *a = *(struct parcel *const *)left, *b = *(struct parcel *const *)right;
    int order = strcmp(a->key, b->key);
    if (!order) order = strcmp(a->stem, b->stem);
    return order ? order : (a > b) - (a < b);
}

/* The size of the whole words that two keys start with. */
static size_t shared_size(const struct parcel *a, const struct parcel *b) {
    size_t size = 0;
    for (size_t i = 0; a->key[i] && a->key[i] == b->key[i]; i++)
        if (a->key[i] == ' ') size = i + 1;
    return size;
}

/* "a", "hw2", "第一题" or "report", and not a person. */
static bool is_a_caption(const char *words) {
    return strlen(words) == strlen("a ") || strpbrk(words, "0123456789") || strstr(words, "题") ||
           strstr(words, "报告") || strstr(words, "report");
}

/* Whether the first `size` of its key are all that says whose it is. `is_whole`: they are all of
 * another parcel's key. */
static bool may_end_at(const struct parcels *parcels, const struct parcel *parcel, size_t size,
                       bool is_whole) {
    const char *rest = parcel->key + size, *id = student_number(substring(parcel->key, size));
    bool has_number_and_name = id && strchr(id, ' ')[1];
    if (!*rest) return true;
    if (parcel->own_name || student_number(rest)) return false;
    if (has_number_and_name || (id && is_whole)) return true;
    if (parcel->file->role == ATTACHMENT) return id || is_a_caption(rest);
    if (parcel->names_a_problem) return is_whole && parcel->head == size;
    return parcel->file->role == SOURCE && parcels->problem_count > 1 && (id || is_a_caption(rest));
}

/* What a whole class, or a crowd, has at the start of its names is nobody's name. */
static bool are_one_students(const struct parcels *parcels, struct parcel **group, size_t count,
                             size_t size) {
    size_t work = 0;
    for (size_t i = 0; i < count; i++) {
        if (!may_end_at(parcels, group[i], size, !group[0]->key[size])) return false;
        work += group[i]->file->role != ATTACHMENT;
    }
    return work > 0 && work <= parcels->problem_count + 2 && count <= 3 * work + 2 &&
           (count < parcels->count || work == 1);
}

/* Their keys are equal. Yet with one problem, ann.c and ann.cpp are two rows, as are Li and LI. */
static bool are_namesakes(const struct parcels *parcels, const struct parcel *a,
                          const struct parcel *b) {
    if (a->named || b->named || a->own_name || b->own_name) return false;
    return strcmp(a->stem, b->stem) != 0 ||
           (parcels->problem_count == 1 && language_of(a->file->name) &&
            language_of(b->file->name));
}

/* The owner's name as it was written, as far as the first `size` of its key. */
static const char *name_up_to(const struct parcel *parcel, size_t size) {
    if (parcel->own_name) return parcel->person;
    if (!parcel->key[size]) return parcel->owner;
    const char *end = parcel->owner;
    for (size_t i = 0; i < size; i++) {
        size_t word = parcel->key[i] == ' ' ? next_word(&end) : 0;
        end += word;
    }
    return substring(parcel->owner, (size_t)(end - parcel->owner));
}

static void join(struct parcel **group, size_t count, size_t size) {
    struct parcel *leader = group[0];
    for (size_t i = 0; i < count; i++)
        if (group[i] < leader) leader = group[i];
    for (size_t i = 0; i < count; i++) group[i]->leader = leader;
    leader->student = name_up_to(leader, size);
}

/* How many parcels from the first on are one student's, and the size of their common key. */
static size_t next_group(const struct parcels *parcels, struct parcel **rest, size_t count,
                         size_t taken, size_t *size) {
    const char *key = rest[0]->key;
    for (const char *space = key + taken; (space = strchr(space, ' ')); space++) {
        size_t end = 1;
        while (end < count && shared_size(rest[0], rest[end]) > (size_t)(space - key)) end++;
        *size = shared_size(rest[0], rest[end - 1]);
        if (rest[end - 1]->key[*size] && are_one_students(parcels, rest, end, *size)) return end;
    }
    size_t end = 1;
    for (const struct parcel *source = rest[0]; end < count && strcmp(rest[end]->key, key) == 0 &&
                                                !are_namesakes(parcels, source, rest[end]);
         end++)
        if (rest[end]->file->role == SOURCE) source = rest[end];
    *size = strlen(key);
    return end;
}

void find_owners(struct parcels *parcels) {
    struct parcel **sorted = allocate(parcels->count, sizeof(struct parcel *));
    for (size_t i = 0; i < parcels->count; i++) sorted[i] = &parcels->all[i];
    qsort(sorted, parcels->count, sizeof(struct parcel *), by_key);
    bool joins_problems = parcels->problem_count > 1;
    for (size_t i = 0, count, size; i < parcels->count; i += count) {
        size_t taken = i > 0 ? shared_size(sorted[i - 1], sorted[i]) : 0;
        count = next_group(parcels, sorted + i, parcels->count - i, taken, &size);
        join(sorted + i, count, size);
        joins_problems |=
            sorted[i]->names_a_problem && strcmp(sorted[i]->stem, sorted[i + count - 1]->stem) != 0;
    }
    for (size_t i = 0; !joins_problems && i < parcels->count; i++) /* "ann_1850" stays as it is */
        if (sorted[i]->names_a_problem) sorted[i]->student = sorted[i]->stem;
}
