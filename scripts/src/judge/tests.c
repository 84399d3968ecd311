/* Tests: pairs of files at any depth of a folder or a zip, and the generated ones. */
#include "judge.h"

/* Such as 12.txt or _12.txt, after the word that starts a name. */
static bool is_numbered(const char *rest, const char *extension) {
    rest += strspn(rest, "_-");
    return isdigit((unsigned char)*rest) &&
           strcasecmp(rest + strspn(rest, "0123456789_-"), extension) == 0;
}

/* The names that the answer may have, if this file is an input. Beside an .ans, an .out is most
 * often what someone's program printed. */
static struct names answer_names(const char *path) {
    const char *name = base_name(path), *folder = folder_part(path);
    /* Notepad adds .txt to a name, and Windows hides it. */
    if (ends_with(name, ".in.txt")) path = without_extension(path);
    /* HackerRank's way. */
    const char *beside = ends_with(folder, "/input/")
                             ? format("%soutput/", substring(folder, strlen(folder) - 6))
                             : folder;
    size_t word = strncasecmp(name, "input", 5) == 0 ? 5 : strncasecmp(name, "in", 2) == 0 ? 2 : 0;
    static const char *const words[] = {"ans", "out", "output"};
    struct names names = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (ends_with(path, ".in")) {
            add_name(&names, format("%s.%s", without_extension(path), words[i]));
            add_name(&names, format("%s.%s.txt", without_extension(path), words[i]));
        } else if (word && is_numbered(name + word, ".txt")) {
            add_name(&names, format("%s%s%s", folder, words[i], name + word));
            add_name(&names, format("%s%s%s", beside, words[i], name + word));
        }
    /* Polygon's way, in which it also keeps the tests of its checker. */
    if (is_numbered(name, "") && !ends_with(folder, "/checker-tests/") &&
        (ends_with(folder, "/tests/") || is_file(format("%s.a", path))))
        add_name(&names, format("%s.a", path));
    return names;
}

bool is_an_input(const char *path) { return answer_names(path).count > 0; }

static int in_any_case(const void *a, const void *b) {
    return strcasecmp(*(char *const *)a, *(char *const *)b);
}

/* `files` are sorted in_any_case. */
static const char *find_answer(const char *input, struct names files) {
    EACH_NAME (name, answer_names(input)) {
        char **found = bsearch(&name, files.name, files.count, sizeof name, in_any_case);
        if (found) return is_file(name) ? name : *found;
    }
    return NULL;
}

/* Only what Notepad adds is undone. GBK stays, since a program reads bytes, and may count them.
 * Where the answers are plain words, so are the spaces of web pages. */
static struct text read_test_file(const struct problem *problem, const char *path) {
    struct text text = read_file(path);
    const char *start = text.bytes;
    if (skip(&start, "\xFF\xFE") || skip(&start, "\xFE\xFF")) {
        struct text decoded = to_utf8(text);
        if (is_utf8(decoded.bytes) && strlen(decoded.bytes) == decoded.size) text = decoded;
    }
    start = text.bytes;
    if (strlen(start) < text.size) return problem->has_plain_answers ? read_text(path) : text;
    if (skip(&start, "\xEF\xBB\xBF")) text = text_of(start);
    if (problem->has_plain_answers) normalize_text(&text);
    crlf_to_lf(&text);
    return text;
}

static struct text read_answer(const struct problem *problem, const char *path) {
    struct text saved = read_test_file(problem, path);
    crlf_to_lf(&saved); /* of a binary one too, as it is done to every output */
    return problem->has_plain_answers ? trimmed_lines(saved, false) : saved;
}

/* An ICPC package keeps files that are invalid on purpose beside its tests. */
static struct names files_in(const char *folder) {
    struct names files = {0};
    bool is_icpc =
        is_file(format("%s/problem.yaml", folder)) && is_folder(format("%s/data", folder));
    if (is_icpc) add_tree(&files, format("%s/data/sample", folder));
    add_tree(&files, is_icpc ? format("%s/data/secret", folder) : folder);
    EACH_NAME (path, files) {
        const char *rest = path + strlen(folder) + 1;
        if (ends_with(rest, "/problem.conf") || ends_with(rest, "/problem.yaml"))
            fail("test.nested", escaped(folder), escaped(folder_part(rest)));
    }
    return files;
}

struct tests find_tests(const struct problem *problem, const char *place) {
    struct tests tests = {0};
    const char *folder = unpacked(place);
    struct names files = files_in(folder), sorted = {0};
    EACH_NAME (path, files) add_name(&sorted, path);
    if (sorted.count > 0) qsort(sorted.name, sorted.count, sizeof *sorted.name, in_any_case);
    EACH_NAME (path, files) {
        const char *name = path + strlen(folder) + 1, *complaint = NULL;
        if (!is_an_input(path)) continue;
        const char *answer = find_answer(path, sorted);
        if (!skip(&name, "tests/")) skip(&name, "data/");
        struct test test = {without_extension(name), read_test_file(problem, path), {0}, !answer};
        if (answer) test.answer = read_answer(problem, answer);
        else if (!problem->can.answer) fail("test.no_answer", escaped(path));
        else complaint = problem->can.answer(problem, test.input, &test.answer);
        if (complaint) fail("test.unanswerable", escaped(path), complaint);
        APPEND(tests.all, tests.count, test);
    }
    return tests;
}

struct tests tests_in(const struct problem *problem, const char *place) {
    struct tests tests = find_tests(problem, place);
    if (tests.count == 0) fail("test.no_inputs", escaped(place));
    return tests;
}

struct tests tests_of(const struct problem *problem) {
    struct tests tests = find_tests(problem, problem->tests);
    if (problem->can.add_tests) problem->can.add_tests(problem, &tests);
    if (tests.count == 0) fail("test.no_inputs", escaped(problem->name));
    return tests;
}

struct test answered(const struct problem *problem, const char *name, struct text input) {
    struct test test = {name, input, {0}, false};
    const char *complaint = problem->can.answer(problem, input, &test.answer);
    if (complaint) fail("stress.invalid", complaint);
    return test;
}
