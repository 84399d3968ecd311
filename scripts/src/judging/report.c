/* The result, for the scripts: one value a line in the file `report` of the work folder. */
#include "files.h"
#include "judging.h"
#include "options.h"

void count_run(struct report *report, const struct run *run) {
    if (run->ms > report->ms) report->ms = run->ms;
    if (run->kb > report->kb) report->kb = run->kb;
    if (report->verdict == AC) report->verdict = run->verdict;
}

const char *megabytes(long kb) { return temporary("%.1f", (double)kb / 1024); }

int finish_report(struct report *report, const char *summary) {
    struct text text = {0};
    text_print(&text, "%s\n%zu\n%zu\n%ld\n%s\n%s\n%s\n%s\n", verdict_names[report->verdict],
               report->passed, report->total, report->ms, megabytes(report->kb),
               text_string(&report->smallest), text_string(&report->mistake), summary);
    write_file(temporary("%s/report", required_option("work")), &text);
    text_free(&text);
    text_free(&report->smallest);
    text_free(&report->mistake);
    return report->verdict == AC ? 0 : 1;
}
