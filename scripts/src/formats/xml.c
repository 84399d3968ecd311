/* XML as a tree of elements. A DTD is passed over, so no entity can name a file or grow. */
#include "formats.h"

#define SPACES " \t\r\n"

static void add_character(struct text *text, unsigned long code) {
    int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text_print(text, "%c", (int)(more ? 0xFF80 >> more | code >> 6 * more : code) & 0xFF);
    while (more-- > 0) text_print(text, "%c", (int)(0x80 | (code >> 6 * more & 0x3F)));
}

/* The character of the entity at *at, which it moves past. 0 if there is none. */
static unsigned long read_entity(const char **at) {
    static const char *const names[] = {"&lt;", "&gt;", "&amp;", "&quot;", "&apos;", "&nbsp;"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (skip(at, names[i])) return (unsigned char)"<>&\"' "[i];
    const char *start = *at;
    char *end;
    if (!skip(&start, "&#")) return 0;
    int base = skip(&start, "x") ? 16 : 10;
    unsigned long code = strtoul(start, &end, base);
    if (*end != ';' || code == 0 || code > 0x10FFFF) return 0;
    *at = end + 1;
    return code;
}

void add_unescaped(struct text *text, const char *at, size_t size) {
    for (const char *end = at + size; at < end;) {
        unsigned long code = *at == '&' ? read_entity(&at) : 0;
        if (code) add_character(text, code);
        else text_add(text, at++, 1);
    }
}

struct reader {
    const char *name, *start, *at;
    struct element *open, **end; /* `end` is where the next element goes */
};

__attribute__((noreturn)) static void refuse(const struct reader *reader, const char *complaint) {
    fail_at_line(reader->name, line_at(reader->start, reader->at), complaint);
}

/* Moves past `mark`, and returns the size of what came before it. */
static size_t read_up_to(struct reader *reader, const char *mark) {
    const char *start = reader->at, *found = strstr(start, mark);
    if (!found) refuse(reader, message("xml.lacks", mark));
    reader->at = found + strlen(mark);
    return (size_t)(found - start);
}

static const char *read_name(struct reader *reader) {
    size_t size = strcspn(reader->at, SPACES "<>/=\"'");
    if (size == 0) refuse(reader, message("xml.bad_tag"));
    const char *name = substring(reader->at, size);
    reader->at += size + strspn(reader->at + size, SPACES);
    return name;
}

static void close_element(struct reader *reader) {
    reader->end = &reader->open->next;
    reader->open = reader->open->outer;
}

static void open_element(struct reader *reader) {
    struct element *element = *reader->end = allocate(1, sizeof *element);
    *element = (struct element){.name = read_name(reader), .outer = reader->open};
    reader->open = element;
    reader->end = &element->inside;
    for (; *reader->at != '>' && *reader->at != '/'; reader->at += strspn(reader->at, SPACES)) {
        add_name(&element->attributes, read_name(reader));
        bool has_value = skip(&reader->at, "=");
        const char *quote = reader->at += strspn(reader->at, SPACES);
        if (!has_value || (*quote != '"' && *quote != '\'')) refuse(reader, message("xml.bad_tag"));
        struct text value = {0};
        reader->at++;
        add_unescaped(&value, quote + 1, read_up_to(reader, *quote == '"' ? "\"" : "'"));
        add_name(&element->attributes, text_string(value));
    }
    if (skip(&reader->at, "/")) close_element(reader);
    if (!skip(&reader->at, ">")) refuse(reader, message("xml.bad_tag"));
}

struct element *read_xml(struct text xml, const char *name) {
    struct element top = {.name = ""};
    const char *lines = replaced(replaced(text_string(xml), "\r\n", "\n"), "\r", "\n");
    struct reader reader = {name, lines, lines, &top, &top.inside};
    for (const char **at = &reader.at, *start; *(start = *at);) {
        if (skip(at, "<![CDATA["))
            text_add(&reader.open->text, start + 9, read_up_to(&reader, "]]>"));
        else if (skip(at, "<!--")) read_up_to(&reader, "-->");
        else if (skip(at, "<?")) read_up_to(&reader, "?>");
        else if (skip(at, "<!"))
            read_up_to(&reader, start[strcspn(start, "[>")] == '[' ? "]>" : ">");
        else if (skip(at, "</")) {
            if (strcmp(read_name(&reader), reader.open->name) != 0 || !skip(at, ">"))
                refuse(&reader, message("xml.mismatch"));
            close_element(&reader);
        } else if (skip(at, "<")) open_element(&reader);
        else add_unescaped(&reader.open->text, start, (size_t)((*at += strcspn(*at, "<")) - start));
    }
    if (reader.open != &top)
        refuse(&reader, message("xml.lacks", format("</%s>", escaped(reader.open->name))));
    if (!top.inside || top.inside->next || strlen(xml.bytes) < xml.size)
        refuse(&reader, message("xml.none"));
    top.inside->outer = NULL;
    return top.inside;
}

const struct element *find_element(const struct element *first, const char *name) {
    for (; first; first = first->next) {
        const char *colon = strchr(first->name, ':');
        if (strcmp(colon ? colon + 1 : first->name, name) == 0) break;
    }
    return first;
}

const struct element *child_of(const struct element *outer, const char *name) {
    return outer ? find_element(outer->inside, name) : NULL;
}

const char *attribute_of(const struct element *element, const char *name) {
    for (size_t i = 0; element && i < element->attributes.count; i += 2)
        if (strcmp(element->attributes.name[i], name) == 0) return element->attributes.name[i + 1];
    return "";
}
