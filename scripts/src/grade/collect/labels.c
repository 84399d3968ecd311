/* Takes an entry's name apart: into its owner, a problem, and what a platform added. */
#include "collect.h"

/* The start of the field that ends at `end`. */
static const char *field_before(const char *name, const char *end) {
    while (end > name && end[-1] != '_') end--;
    return end;
}

/* "Ann Lee_4711_assignsubmission_file_main.c", or a folder with no last part. */
static bool read_moodle(struct entry *entry, const char *name) {
    const char *mark = strstr(name, "_assignsubmission_");
    if (!mark) return false;
    const char *id = field_before(name, mark),
               *rest = strchr(mark + strlen("_assignsubmission_"), '_');
    entry->platform = MOODLE;
    entry->label = between(name, mark);
    entry->account = between(id, mark);
    entry->person = id > name + 1 ? between(name, id - 1) : entry->label;
    entry->own_name = rest ? rest + 1 : "";
    return true;
}

/* "Week 1_alee_attempt_2024-03-01-09-30-00_main.c". The word is in any language. A login
 * may have underscores too, and only the roster can tell where it starts. */
static bool read_blackboard(const struct roster *roster, struct entry *entry, const char *name) {
    static const char shape[] = "_0000-00-00-00-00-00";
    for (const char *at = name; (at = strchr(at, '_')); at++) {
        size_t size = 0;
        while (shape[size] && shape[size] == (count_digits(at + size) ? '0' : at[size])) size++;
        const char *word = field_before(name, at),
                   *login = word > name ? field_before(name, word - 1) : name;
        if (shape[size] || login == name || count_digits(word) > 0) continue;
        entry->platform = BLACKBOARD;
        const char *rest = entry->account = between(name, word - 1);
        while ((rest = strchr(rest, '_')) && !look_up(&roster->keys, key_of(++rest))) continue;
        if (rest) entry->account = rest;
        entry->person = entry->label = rest ? rest : between(login, word - 1);
        entry->own_name = at[size] == '_' ? at + size + 1 : "";
        return true;
    }
    return false;
}

/* "leeann_LATE_4711_815162_main.c" or "LATE_anon_qWo8x_815162_main.c", where the last number is
 * the upload's. Typed text comes as "leeann_4711_text.html". */
static bool read_canvas(const struct homework *homework, struct entry *entry, const char *name) {
    bool is_late = skip(&name, "LATE_"), is_anonymous = strncmp(name, "anon_", 5) == 0;
    const char *end = name, *id, *title = NULL;
    do {
        if (!(end = strchr(end, '_'))) return false;
        id = ++end;
    } while (!is_anonymous && !count_digits(id) && strncasecmp(id, "LATE_", 5) != 0);
    is_late |= skip(&id, "LATE_") || skip(&id, "late_");
    const char *account = substring(id, is_anonymous ? strcspn(id, "_") : count_digits(id));
    const char *rest = id + strlen(account), *person = between(name, end - 1);
    if (!*account || !skip(&rest, "_")) return false;
    const char *upload = substring(rest, count_digits(rest));
    rest += strlen(upload);
    if (*upload ? !skip(&rest, "_") || strlen(account) + strlen(upload) < 5
                : strcmp(rest, "text.html") != 0 && strcmp(rest, "link.html") != 0)
        return false;
    /* "ann_2023001_1850_new.c" and "cs_2301_2023001_ann.c" only look like it. */
    without_problem(&homework->known, upload, &title);
    if (title || (student_number(upload) && find_by_number(&homework->roster, upload) &&
                  !find_by_name(&homework->roster.names, person)))
        return false;
    entry->platform = CANVAS;
    entry->is_late |= is_late;
    entry->account = account;
    entry->label = format("%s_%s", person, account);
    entry->person = is_anonymous ? entry->label : person;
    entry->own_name = rest;
    return true;
}

/* With 1850 for the "１８５０" of a Chinese keyboard. The rest stays, as it may be shown. */
static const char *with_narrow_digits(const char *name) {
    for (int digit = 0; digit < 10 && strstr(name, "\xEF\xBC"); digit++)
        name = replaced(name, format("\xEF\xBC%c", 0x90 + digit), digits((number)digit));
    return name;
}

struct entry read_entry(const struct homework *homework, struct file *file, struct entry around,
                        bool may_be_canvas) {
    struct entry entry = {
        .file = file, .named = around.named, .batch = around.batch, .is_late = around.is_late};
    const struct roster *roster = &homework->roster;
    bool has_account = read_moodle(&entry, file->name) ||
                       read_blackboard(roster, &entry, file->name) ||
                       (may_be_canvas && read_canvas(homework, &entry, file->name));
    const char *name = with_narrow_digits(has_account ? entry.own_name : stem_of(file));
    /* A student may be called Late, or have the number 1850. */
    const char *seat = substring(name, has_account ? 0 : count_digits(name));
    if (!find_by_number(roster, seat)) seat = "";
    name =
        format("%s%s", seat, without_problem(&homework->known, name + strlen(seat), &entry.named));
    const char *rest = look_up(&roster->names, folded(name)) ? name : without_late_mark(name);
    entry.is_late |= rest != name;
    if (!has_account) {
        entry.person = rest;
        if (class_in(rest)) entry.batch = class_in(rest);
        entry.label = *folded(rest) ? rest : stem_of(file);
    }
    match_entry(roster, &entry);
    return entry;
}
