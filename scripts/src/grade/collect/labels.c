/* Takes a parcel's name apart: into its owner, a problem, and what a platform added. */
#include "collect.h"

static const char *up_to(const char *start, const char *end) {
    return substring(start, (size_t)(end - start));
}

/* The start of the field that ends at `end`. */
static const char *field_before(const char *name, const char *end) {
    while (end > name && end[-1] != '_') end--;
    return end;
}

/* Moodle: "Ann Lee_4711_assignsubmission_file_main.c", or a folder with no last part. */
static bool read_moodle(struct parcel *parcel, const char *name) {
    const char *mark = strstr(name, "_assignsubmission_"),
               *id = mark ? field_before(name, mark) : name;
    if (!mark) return false;
    const char *rest = strchr(mark + strlen("_assignsubmission_"), '_');
    parcel->owner = up_to(name, mark);
    parcel->person = id > name + 1 ? up_to(name, id - 1) : parcel->owner;
    parcel->own_name = rest ? rest + 1 : "";
    return true;
}

/* Blackboard: "Week 1_alee_attempt_2024-03-01-09-30-00_main.c". The word is in any language. */
static bool read_blackboard(struct parcel *parcel, const char *name) {
    static const char shape[] = "_0000-00-00-00-00-00";
    for (const char *at = name; (at = strchr(at, '_')); at++) {
        size_t size = 0;
        while (shape[size] && shape[size] == (count_digits(at + size) ? '0' : at[size])) size++;
        const char *word = field_before(name, at),
                   *login = word > name ? field_before(name, word - 1) : name;
        if (shape[size] || login == name || count_digits(word) > 0) continue;
        parcel->owner = up_to(name, word - 1);
        parcel->person = up_to(login, word - 1);
        parcel->own_name = at[size] == '_' ? at + size + 1 : "";
        return true;
    }
    return false;
}

/* Canvas: "leeann_4711_815162_main.c", with "_LATE" after the name if it was. */
static bool read_canvas(struct parcel *parcel, const char *name) {
    for (const char *at = name + 1; *name && (at = strchr(at, '_')); at++) {
        const char *user = at;
        if (!skip(&user, "_LATE")) skip(&user, "_late");
        if (!skip(&user, "_") || count_digits(user) == 0) continue;
        const char *upload = user + count_digits(user);
        if (!skip(&upload, "_") || count_digits(upload) < 3 || upload[count_digits(upload)] != '_')
            return false;
        parcel->person = up_to(name, at);
        parcel->owner = format("%s_%.*s", parcel->person, (int)count_digits(user), user);
        parcel->own_name = upload + count_digits(upload) + 1;
        parcel->upload = upload;
        return true;
    }
    return false;
}

/* "cs_2301_2023001_ann.c" and "ann_2023001_1850_new.c" only look like Canvas's. There, no upload's
 * number comes twice, and a name has few files. */
static bool is_from_canvas(const struct parcels *parcels, const struct parcel *parcel) {
    size_t same_person = 0, all = 0, size = count_digits(parcel->upload);
    if (find_mention(&parcels->known, substring(parcel->upload, size)).title) return false;
    for (const struct parcel *other = parcels->all; other < parcels->all + parcels->count;
         other++) {
        all += other->upload != NULL;
        same_person += other->upload && strcmp(other->person, parcel->person) == 0;
    }
    return parcels->count == 1 || (same_person <= 3 * parcels->problem_count + 6 &&
                                   (same_person < all || all < parcels->count));
}

/* Among 1849_ann, 1850_bob and 1853_cy, or s1801 to s1860, the first number is a student's. Returns
 * where it ends, or 0. After a word it takes a majority, since ann_1850 may lie beside ann_1000. */
static size_t end_of_seat(const struct parcels *parcels, const struct parcel *parcel) {
    size_t start = strcspn(parcel->stem, "0123456789"), size = count_digits(parcel->stem + start);
    const char *seat = substring(parcel->stem + start, size);
    if (!has_name(&parcels->known.words, seat)) return 0;
    if (match_roster(&parcels->roster, seat).who && start == 0) return size;
    size_t problems = 1, strangers = 0;
    for (const struct parcel *other = parcels->all; other < parcels->all + parcels->count;
         other++) {
        if (other == parcel || strncmp(other->stem, parcel->stem, start) != 0 ||
            count_digits(other->stem + start) != size)
            continue;
        if (strncmp(other->stem, parcel->stem, start + size) == 0) return 0;
        if (has_name(&parcels->known.words, substring(other->stem + start, size))) problems++;
        else strangers++;
    }
    return strangers > (start > 0 ? problems : 0) ? start + size : 0;
}

static void read_own_label(const struct parcels *parcels, struct parcel *parcel) {
    size_t seat = end_of_seat(parcels, parcel);
    struct mention mention = find_mention(&parcels->known, parcel->stem + seat);
    mention.start += seat;
    mention.end += seat;
    const char *owner = without_mention(parcel->stem, mention);
    parcel->owner = *folded(owner) ? owner : parcel->stem;
    parcel->names_a_problem = mention.title != NULL;
    if (!mention.title) return;
    parcel->named = mention.title;
    parcel->head = strlen(folded(format("%.*s", (int)mention.start, parcel->stem)));
}

void read_labels(struct parcels *parcels) {
    struct parcel *end = parcels->all + parcels->count;
    for (struct parcel *parcel = parcels->all; parcel < end; parcel++) {
        const char *name = parcel->file->name;
        parcel->stem = stem_of(parcel->file);
        if (!read_moodle(parcel, name) && !read_blackboard(parcel, name)) read_canvas(parcel, name);
    }
    for (struct parcel *parcel = parcels->all; parcel < end; parcel++) {
        if (parcel->upload && !is_from_canvas(parcels, parcel)) parcel->own_name = NULL;
        const char *title =
            parcel->own_name ? find_mention(&parcels->known, parcel->own_name).title : NULL;
        if (title) parcel->named = title;
        if (!parcel->own_name) read_own_label(parcels, parcel);
        parcel->key = folded(parcel->owner);
    }
}
