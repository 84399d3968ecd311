/* The search for a cause. Each means returns true once it has named one. */
#ifndef INQUIRY_H
#define INQUIRY_H
#include "diagnose.h"

/* The failing input comes first, as it rules most causes out. */
enum probe { FAILING, SMALL, MIXED, ONE_GAME, LOW_EDGES, HIGH_EDGES, LONG_GAME, PROBES };

struct inquiry {
    struct patient patient;
    struct result *result;
    const struct run *run; /* on the smallest failing input, or else on the failing test */
    struct text input;     /* of that run */
    struct input probes[PROBES];
    struct run runs[PROBES]; /* the program's, made when first needed */
};

/* inquiry.c */
struct inquiry open_inquiry(const struct patient *patient);

long probe_limit(void);
const struct run *run_on_probe(struct inquiry *inquiry, enum probe probe);
/* `key` is a message, and its last part is the cause's name. `detail` is its argument, or NULL. */
struct remark remark_of(const char *key, const char *detail, size_t line);
bool name_cause(struct inquiry *inquiry, struct remark cause);
#define blame(inquiry, key, detail) name_cause(inquiry, remark_of(key, detail, 0))
/* Are all its lines the same? */
bool has_one_line_only(const struct text *text);
bool is_right(const struct run *run);
/* Does the output start with all the answers, and have more? White space does not count. */
bool goes_on_after_the_answers(const struct run *run);

/* mistakes.c: the problem's known mistakes. Loosely, those with no one behaviour. */
bool name_known_mistake(struct inquiry *inquiry, bool loosely);
/* wording.c */
bool name_wrong_wording(struct inquiry *inquiry);
/* framing.c */
bool name_wrong_framing(struct inquiry *inquiry);
/* wrong_rules.c */
bool name_wrong_rule(struct inquiry *inquiry);
/* mend.c */
bool name_use_of_files(struct inquiry *inquiry);
bool name_by_harmless_edit(struct inquiry *inquiry, bool stack_is_full);
bool name_by_any_edit(struct inquiry *inquiry);
/* growth.c */
bool name_slowness(struct inquiry *inquiry);
/* shape.c: the last resort, which says only what the failure looks like. */
bool name_shape(struct inquiry *inquiry);

/* checked_run.c: the first fault that a run's checks meet. It has no name if there is none. */
struct remark check_failing_run(struct inquiry *inquiry, struct remark *on_other_inputs);
struct remark check_passing_program(const struct patient *patient);
/* Does the program go wrong once its fresh variables hold rubbish? */
bool relies_on_luck(const struct patient *patient);

/* compiler_words.c */
const char *first_error(const struct text *log);
struct remark explain_compile_error(const struct source *source);
/* Returns how many, at most `room`. */
size_t read_warnings(const struct source *source, struct remark *warnings, size_t room);
#endif
