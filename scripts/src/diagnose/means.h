/* The means of finding a cause, each in a file of its own. cause.c tries them in turn. */
#ifndef MEANS_H
#define MEANS_H
#include "diagnose.h"

/* counterexample.c and cause.c */
void find_counterexample(struct diagnosis *diagnosis, number effort_ms);
void find_cause(struct diagnosis *diagnosis);
/* shown.c: a cause that the code or the runs show, and no mere likeness of outputs. */
void name_shown_cause(struct diagnosis *diagnosis);

/* probes.c */
bool is_called(struct remark remark, const char *name);
void add_warning(struct diagnosis *diagnosis, struct remark warning);
/* Many small cases; or where the problem makes none, the failing run itself. */
const struct run *run_on_many(struct diagnosis *diagnosis);
bool is_right(const struct run *run);
/* Does the output start with all the answers, and have more? White space does not count. */
bool goes_on_after_the_answers(const struct run *run);

/* mistakes.c: a known mistake that prints the same, and has these tokens too unless they are NULL. */
bool name_known_mistake(struct diagnosis *diagnosis, const struct token *first,
                        const struct token *last);
/* wording.c, framing.c and growth.c */
bool name_wrong_wording(struct diagnosis *diagnosis);
bool name_wrong_framing(struct diagnosis *diagnosis);
bool name_slowness(struct diagnosis *diagnosis);
/* symptom.c: the last resort, which says only what the failure looks like. */
bool name_symptom(struct diagnosis *diagnosis);
bool name_huge_array(struct diagnosis *diagnosis);

/* checked_run.c: the first fault that a run's checks meet. It has no name if there is none. */
struct remark check_failing_run(struct diagnosis *diagnosis, struct remark *on_other_inputs);
struct remark check_passing_program(struct diagnosis *diagnosis);
/* Does the edited program pass only by reading or writing outside an array? */
bool is_edit_out_of_bounds(struct diagnosis *diagnosis);
/* Does the program go wrong once its fresh variables hold rubbish? */
bool relies_on_luck(struct diagnosis *diagnosis);

/* compiler_words.c */
struct remark explain_compile_error(const struct source *source);
/* Returns how many, at most `room`. */
size_t read_warnings(const struct source *source, struct remark *warnings, size_t room);

/* view.c: how a run ended that did not end well, or NULL. */
const char *ending_words(const struct diagnosis *diagnosis, const struct run *run);
#endif
