/* Names a mistake by behaviour: the program and a known wrong one must agree on every probe. */
#include "files.h"
#include "judging.h"
#include "messages.h"
#include "options.h"
#include <string.h>

/* The failing input comes first, as it rules most mistakes out. */
enum { FAILING, ONE_GAME, SMALL, MIXED, LOW_EDGES, HIGH_EDGES, LONG_GAME, PROBES };
enum { SMALL_PROBE_GAMES = 400, PROBE_TIME_SHARE = 4 };

struct probes {
    struct program *program;
    struct input inputs[PROBES];
    struct run runs[PROBES]; /* the program's, made when first needed */
};

static void make_probes(struct probes *probes, const struct input *failing) {
    struct input small = small_games(), edges = edge_games(), *inputs = probes->inputs;
    number seed = 1;
    inputs[FAILING] = copy_games(failing, 0, failing->count);
    inputs[ONE_GAME] = copy_games(&small, 0, 1);
    struct batch spread = {0};
    for (size_t i = 0; i < small.count; i += small.count / SMALL_PROBE_GAMES + 1)
        add_to_batch(&spread, copy_position(&small.games[i]));
    inputs[SMALL] = spread.input;
    inputs[MIXED] = random_batch(&seed, 8, 255);
    for (size_t i = 0; i < edges.count; i++) {
        const struct position *game = &edges.games[i];
        bool high = game->piles[game->count - 1].size > rules.sizes.most / 32;
        add_game(&inputs[high ? HIGH_EDGES : LOW_EDGES], copy_position(game));
    }
    struct shape longest = {
        {rules.piles.most, rules.piles.most}, {rules.sizes.least, 15}, rules.limits};
    add_game(&inputs[LONG_GAME], random_game(&seed, longest, true));
    free_input(&small);
    free_input(&edges);
}

static bool is_right(const struct run *run) { return run->verdict == AC || run->verdict == PE; }

static bool goes_on_after_the_answers(const struct run *run) {
    struct text expected = without_spaces(&run->expected), output = without_spaces(&run->output);
    bool goes_on = output.size > expected.size &&
                   memcmp(output.bytes, text_string(&expected), expected.size) == 0;
    text_free(&expected);
    text_free(&output);
    return goes_on;
}

/* A mistake with several verdicts has no one output, so only the kind of failure is compared. */
static bool behave_alike(const struct run *a, const struct run *b, bool loosely) {
    if (is_right(a) || is_right(b)) return is_right(a) && is_right(b);
    if (loosely) return goes_on_after_the_answers(a) == goes_on_after_the_answers(b);
    return a->verdict == b->verdict && compare_outputs(&a->output, &b->output) != WA;
}

static bool matches(struct probes *probes, const char *name, bool loosely) {
    struct text runner = {0}, path = {0};
    text_add_string(&runner, project_path("build/bin/runner"));
    text_add_string(&path,
                    project_path(temporary("build/wrong/%s/%s", required_option("id"), name)));
    struct program *mistake = start_program((char *[]){runner.bytes, path.bytes, NULL});
    long limit = time_limit_ms() / PROBE_TIME_SHARE;
    bool alike = true, ever_failed = false;
    for (int i = loosely ? FAILING + 1 : FAILING; alike && i < PROBES; i++) {
        if (probes->inputs[i].count == 0) continue;
        struct run *theirs = &probes->runs[i], ours = run_games(mistake, &probes->inputs[i], limit);
        if (!theirs->ending[0]) *theirs = run_games(probes->program, &probes->inputs[i], limit);
        alike = behave_alike(theirs, &ours, loosely);
        ever_failed |= !is_right(&ours);
        free_run(&ours);
    }
    stop_program(mistake);
    text_free(&runner);
    text_free(&path);
    return alike && ever_failed;
}

/* "Name: value" in a mistake's header comment. A value goes on in indented lines. */
static struct text header_field(const struct text *source, const char *name, const char *joint) {
    static const char goes_on[] = "\n *   ";
    struct text value = {0};
    const char *at = strstr(text_string(source), temporary("* %s: ", name));
    if (!at) fault("a mistake's header has no %s line", name);
    at += strlen(name) + 4;
    for (;;) {
        text_add(&value, at, strcspn(at, "\n"));
        at += strcspn(at, "\n");
        if (strncmp(at, goes_on, strlen(goes_on)) != 0) break;
        at += strlen(goes_on);
        text_add_string(&value, joint);
    }
    if (has_ending(value.bytes, " */")) text_cut(&value, value.size - 3);
    return value;
}

static void consider(struct probes *probes, const char *folder, char *file, bool loosely,
                     struct report *report) {
    struct text source = read_file(temporary("%s/%s", folder, file));
    struct text verdicts = header_field(&source, "Verdict", " ");
    struct text name = {0};
    text_add(&name, file, strlen(file) - strlen(".c"));
    if ((strchr(verdicts.bytes, ' ') != NULL) == loosely &&
        strstr(verdicts.bytes, verdict_names[report->verdict]) &&
        matches(probes, name.bytes, loosely)) {
        struct text hint = in_chinese() ? header_field(&source, "Chinese", "")
                                        : header_field(&source, "English", " ");
        printf("\n");
        say("mistake.found", coloured(YELLOW, name.bytes));
        print_wrapped(temporary("  %s", hint.bytes));
        text_add_string(&report->mistake, name.bytes);
        text_free(&hint);
    }
    text_free(&source);
    text_free(&verdicts);
    text_free(&name);
}

void name_mistake(struct program *program, const struct failure *failure, struct report *report) {
    struct probes probes = {.program = program};
    struct text folder = {0};
    text_add_string(&folder,
                    project_path(temporary("problems/%s/mistakes", required_option("id"))));
    struct names files = is_folder(folder.bytes) ? list_folder(folder.bytes) : (struct names){0};
    make_probes(&probes, &failure->input);
    for (int loosely = 0; loosely <= 1; loosely++)
        for (size_t i = 0; i < files.count && report->mistake.size == 0; i++)
            if (has_ending(files.name[i], ".c"))
                consider(&probes, folder.bytes, files.name[i], loosely, report);
    for (int i = 0; i < PROBES; i++) {
        free_input(&probes.inputs[i]);
        free_run(&probes.runs[i]);
    }
    free_names(&files);
    text_free(&folder);
}
