/* The files that grade and marks write. One that fails does not cost the others. */
#include "cli.h"

static const char *const output_options[OUTPUTS] = {"csv", "xlsx", "report"};

void plan_outputs(void) {
    note_input(option("roster"));
    plan_file(option("csv"));
    plan_file(option("xlsx"));
    if (option("report")) plan_folder(option("report"), "index.html copies.html students");
    if (option("report")) plan_folder(format("%s/students", option("report")), "");
}

static struct text gradebook_file(const struct class *class, const char *path, bool is_csv) {
    bool is_whole = count_verdicts(class, ERR, ERR) == 0 && count_verdicts(class, AC, CE) > 0;
    if (!is_whole && count_verdicts(class, AC, OLE) == 0 && facts_of(path, true).size > 0)
        fail("grade.kept", escaped(path));
    struct table table = gradebook_of(class);
    return is_csv ? table_as_csv(&table) : tables_as_xlsx(&table, 1);
}

static void save_output(void *data) {
    const struct outputs *outputs = data;
    const char *path = option(output_options[outputs->at_hand]);
    bool is_csv = outputs->at_hand == CSV_OUTPUT;
    if (path && outputs->at_hand == REPORT_OUTPUT) {
        if (!outputs->reported) fail("term.no_report");
        write_report(outputs->reported, outputs->copies, outputs->term, path);
    } else if (path) {
        struct text file = outputs->graded ? gradebook_file(outputs->graded, path, is_csv)
                           : is_csv        ? term_as_csv(outputs->term)
                                           : term_as_xlsx(outputs->term);
        save_file(path, file, NULL);
    }
}

void save_outputs(struct outputs *outputs) {
    for (; outputs->at_hand < OUTPUTS; outputs->at_hand++)
        outputs->faults[outputs->at_hand] = try_call(save_output, outputs);
}

bool tell_of_outputs(const struct outputs *outputs) {
    bool is_saved = true;
    for (int i = 0; i < OUTPUTS; i++) {
        const char *path = option(output_options[i]);
        if (outputs->faults[i]) warn(outputs->faults[i]);
        else if (path)
            print("%s\n",
                  message(i == REPORT_OUTPUT ? "report.saved" : "grade.saved", escaped(path)));
        is_saved = is_saved && !outputs->faults[i];
    }
    return is_saved;
}
