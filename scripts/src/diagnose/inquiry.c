/* The probing inputs, and what the program makes of them. */
#include "inquiry.h"

enum { SMALL_PROBE_GAMES = 400, PROBE_TIME_SHARE = 4 };

static void make_probes(struct input *probes) {
    struct input small = small_games(), edges = edge_games();
    number seed = 1;
    probes[ONE_GAME] = copy_games(&small, 0, 1);
    probes[SMALL] = spread_of_small_games(SMALL_PROBE_GAMES);
    probes[MIXED] = random_batch(&seed, 8, 255);
    for (size_t i = 0; i < edges.count; i++) {
        const struct position *game = &edges.games[i];
        bool high = game->piles[game->count - 1].size > rules.sizes.most / 32;
        add_game(&probes[high ? HIGH_EDGES : LOW_EDGES], copy_position(game));
    }
    struct shape longest = {
        {rules.piles.most, rules.piles.most}, at_most(rules.sizes, 15), rules.limits};
    add_game(&probes[LONG_GAME], random_game(&seed, longest, true));
}

struct inquiry open_inquiry(const struct patient *patient) {
    struct result *result = patient->result;
    const struct input *smallest = &result->smallest.input;
    struct inquiry inquiry = {.patient = *patient, .result = result};
    inquiry.run = smallest->count > 0 ? &result->smallest.run : &result->run;
    inquiry.input = smallest->count > 0 ? write_input(smallest) : text_copy(&result->input);
    if (smallest->count > 0) inquiry.probes[FAILING] = copy_games(smallest, 0, smallest->count);
    else read_input(&inquiry.input, IN_BOUNDS, &inquiry.probes[FAILING]);
    make_probes(inquiry.probes);
    return inquiry;
}

long probe_limit(void) { return 1 + problem.time_ms / PROBE_TIME_SHARE; }

const struct run *run_on_probe(struct inquiry *inquiry, enum probe probe) {
    struct run *run = &inquiry->runs[probe];
    if (probe == FAILING) return inquiry->run;
    if (!run->expected.bytes)
        *run = run_games(inquiry->patient.program, &inquiry->probes[probe], probe_limit());
    return run;
}

struct remark remark_of(const char *key, const char *detail, size_t line) {
    struct text name = text_of(strchr(key, '.') + 1);
    struct remark remark = {.name = text_replaced(&name, "_", "-").bytes,
                            .sentence = message(key, detail),
                            .line = line};
    return remark;
}

bool name_cause(struct inquiry *inquiry, struct remark cause) {
    if (cause.name) set_cause(inquiry->result, cause);
    return cause.name != NULL;
}

bool is_right(const struct run *run) { return run->verdict == AC || run->verdict == PE; }

bool goes_on_after_the_answers(const struct run *run) {
    struct text expected = without_spaces(&run->expected), output = without_spaces(&run->output);
    bool goes_on = output.size > expected.size &&
                   memcmp(output.bytes, text_string(&expected), expected.size) == 0;
    return goes_on;
}

bool has_one_line_only(const struct text *text) {
    size_t offset = 0, size, first_size;
    const char *first = text_next_line(text, &offset, &first_size);
    for (const char *line; (line = text_next_line(text, &offset, &size));)
        if (size != first_size || memcmp(line, first, size) != 0) return false;
    return first != NULL;
}
