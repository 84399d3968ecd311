#include "steps.h"

/* Making one costs about as much as three builds without it. */
enum { PAYS_OFF_AT = 4, MOST_KINDS = 16, SPARE_BYTES = 16 << 20 };

#define PLAIN_HEADER SHARED "/hdu/hdu.h"
#define BITS "#include <bits/stdc++.h>\n"

static struct kind {
    const char *flags, *includes;
    size_t builds;
    bool is_tried, is_ready;
    struct file_facts made;
} kinds[MOST_KINDS];
static size_t kind_count;

/* The standard headers that come before anything that could change their meaning. */
static const char *leading_includes(const struct text *text) {
    struct text lines = text_of("");
    SCOPE;
    struct tokens tokens = all_tokens_of(text, C_SYNTAX);
    const char *after = text->bytes;
    EACH_TOKEN (token, &tokens) {
        if (token->start < after) continue;
        after = token->start;
        if (skip(&after, "#define _CRT_SECURE_NO_")) {
            after += strcspn(after, "\n");
            continue;
        }
        const char *include = included_at(token, &after);
        if (!include || *include++ != '<') break;
        if (strcmp(include, "bits/stdc++.h") == 0) return BITS;
        if (include[strspn(include, "abcdefghijklmnopqrstuvwxyz_.")]) break;
        text_print(&lines, "#include <%s>\n", include);
    }
    return lines.bytes;
}

/* Less those that only change what the compiler says. */
static const char *flags_that_matter(const char *flags) {
    struct names words = {0};
    struct text kept = text_of("");
    add_words(&words, flags);
    for (size_t i = 0; i < words.count; i++)
        if (!has_any(format(" %s", words.name[i]), " -W, -w, -fsyntax-only, -fdiagnostics"))
            text_print(&kept, " %s", words.name[i]);
    return text_string(&kept);
}

static struct kind *find_kind(const char *flags, const char *includes) {
    for (struct kind *kind = kinds; kind < kinds + kind_count; kind++)
        if (strcmp(kind->flags, flags) == 0 && strcmp(kind->includes, includes) == 0) return kind;
    if (kind_count == MOST_KINDS) return NULL;
    kinds[kind_count] = (struct kind){.flags = copy_to(process_arena(), flags),
                                      .includes = copy_to(process_arena(), includes)};
    return &kinds[kind_count++];
}

static const char *file_of(const struct kind *kind, const char *extension) {
    return format("leading-%s.h%s", digits((number)(kind - kinds)), extension);
}

static bool succeeds(struct program *program, const char *flags, const char *input) {
    return run_tool(program, CPP, flags, input, &(struct text){0});
}

/* Some compilers crash on a large one, so it is tried out. Failing costs only the time. */
static bool make(struct program *program, const struct kind *kind) {
    struct text header = text_of(format("#include \"hdu/hdu.h\"\n%s", kind->includes));
    return try_to_write(shared_path(file_of(kind, "")), &header) &&
           succeeds(program, format("%s " HDU_FLAGS " -c -x c++-header", kind->flags),
                    format(SHARED "/%s", file_of(kind, ""))) &&
           rename_over(path_in(program, format("program%s", program_extension)),
                       shared_path(file_of(kind, ".gch"))) &&
           has_room(program, SPARE_BYTES) &&
           succeeds(program,
                    format("%s " HDU_FLAGS " -fsyntax-only -include " SHARED "/%s -x c++",
                           kind->flags, file_of(kind, "")),
                    SHARED "/hdu/conio.h");
}

const char *leading_header(struct program *program, const struct text *text, const char *flags,
                           bool is_built_often) {
    const char *includes = leading_includes(text);
    bool is_wanted = is_built_often ? *includes : strcmp(includes, BITS) == 0;
    struct kind *kind = is_wanted ? find_kind(flags_that_matter(flags), includes) : NULL;
    if (!kind) return PLAIN_HEADER;
    if ((++kind->builds >= PAYS_OFF_AT || is_built_often) && !kind->is_tried) {
        kind->is_tried = true; /* other threads go without it meanwhile */
        kind->is_ready = make(program, kind);
        if (!kind->is_ready) remove_tree(shared_path(file_of(kind, ".gch")));
        kind->made = facts_of(shared_path(file_of(kind, ".gch")), false);
    }
    /* With no sandbox, a program could have reached it. */
    bool is_usable = kind->is_ready && is_unchanged(shared_path(file_of(kind, ".gch")), kind->made);
    return is_usable ? format(SHARED "/%s", file_of(kind, "")) : PLAIN_HEADER;
}
