/* The one rule for every output: an input is refused, and what is replaced is kept. */
#include "formats.h"

/* Office programs mark an open file with another beside it, where the system does not lock it. */
static void check_is_closed(const char *path) {
    const char *folder = folder_part(path), *name = base_name(path);
    const char *marks[] = {format("%s~$%s", folder, name), format("%s.~lock.%s#", folder, name)};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (is_file(path) && is_file(marks[i])) fail("save.open", escaped(path), escaped(marks[i]));
}

/* Whether a draft can be made beside `path`. `shown` is the name to complain of. */
static void check_can_create(const char *path, const char *shown) {
    const char *draft = draft_name(path);
    if (!try_to_write(draft, (struct text){0})) cannot_write(shown);
    remove_tree(draft);
}

/* Nothing is made under the name itself, where an interrupt would leave it. */
static void check_writable(const char *path) {
    check_is_closed(path);
    FILE *file = open_file(path, "r+b");
    if (file) fclose(file);
    else if (errno != ENOENT || facts_of(path, false).kind == LINK) cannot_write(path);
    check_can_create(full_path(path), path);
}

void plan_file(const char *path) {
    /* Opening a pipe would end its reader's input. */
    if (!path || facts_of(path, true).kind == SPECIAL_FILE) return;
    if (!is_folder(path)) note_output(path);
    check_writable(path);
}

void plan_folder(const char *path, const char *names) {
    EACH_NAME (name, words_in(names)) note_output(format("%s/%s", path, name));
    const char *nearest = full_path(path);
    while (facts_of(nearest, true).kind == NO_FILE && strchr(nearest, '/'))
        nearest = parent_of(nearest);
    if (is_file(nearest)) fail("save.needs_folder", escaped(nearest));
    check_can_create(format("%s/", nearest), path);
}

static bool have_same_bytes(const char *a, const char *b) {
    FILE *first = open_file(a, "rb"), *second = open_file(b, "rb");
    bool same = first && second;
    for (int c = 0; same && c != EOF;) same = (c = getc(first)) == getc(second);
    if (first) fclose(first);
    if (second) fclose(second);
    return same;
}

/* Whether nothing is lost if the draft takes the old one's place. Both may be folders. */
static bool is_covered(const char *old, const char *draft) {
    struct file_facts facts = facts_of(old, false);
    struct names names = {0};
    if (facts_of(draft, false).kind != facts.kind) return false;
    if (facts.kind == PLAIN_FILE) return facts.size == 0 || have_same_bytes(old, draft);
    if (facts.kind != FOLDER || !read_folder(old, &names)) return false;
    EACH_NAME (name, names)
        if (!is_covered(format("%s/%s", old, name), format("%s/%s", draft, name))) return false;
    return true;
}

void keep_old(const char *path, const char *top) {
    static const char *stamp;
    static struct names told;
    if (!stamp) stamp = copy_to(process_arena(), time_stamp());
    const char *name =
        format("%s/%s", full_path(format("%s.", folder_part(path))), base_name(path));
    if (!top || !skip(&name, format("%s/", full_path(top)))) {
        top = folder_part(path);
        name = base_name(path);
    }
    const char *slash = !*top || ends_with(top, "/") ? "" : "/";
    const char *first = format("%s%sjudge-old/%s", top, slash, stamp), *folder = first;
    for (int i = 2; facts_of(format("%s/%s", folder, name), false).kind != NO_FILE; i++)
        folder = format("%s-%d", first, i);
    const char *kept = format("%s/%s", folder, name);
    if (!make_folders(format("%s/%s", folder, folder_part(name))) || !rename_over(path, kept)) {
        const char *cause = error_words(errno);
        fail("save.unkept", escaped(path), escaped(folder), cause);
    }
    if (has_name(told, folder)) return;
    warn(message("save.kept", escaped(folder)));
    WITHIN(process_arena());
    add_name(&told, folder);
}

static void put_in_place(const char *draft, const char *path, const char *top) {
    heed_interrupt(); /* which may have removed a part of the draft */
    if (facts_of(path, false).kind != NO_FILE) {
        copy_permissions(path, draft);
        if (!is_covered(path, draft)) keep_old(path, top);
        else if (is_folder(path)) remove_tree(path);
    }
    if (!rename_over(draft, path)) cannot_write(path);
}

void save_file(const char *path, struct text text, const char *top) {
    SCOPE;
    if (facts_of(path, true).kind == SPECIAL_FILE) { /* it holds nothing that could be lost */
        write_file(path, text);
        return;
    }
    check_writable(path);
    if (facts_of(path, false).kind == LINK) path = full_path(path);
    const char *draft = draft_name(path);
    if (!try_to_write(draft, text)) cannot_write(path);
    put_in_place(draft, path, top);
}

void save_folder(const char *path, const struct package *package) {
    const char *draft = draft_name(path);
    write_package(package, draft);
    put_in_place(draft, path, NULL);
}
