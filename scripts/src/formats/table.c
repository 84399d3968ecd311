#include "formats.h"

struct names *add_row(struct table *table) {
    APPEND(table->rows, table->count, (struct names){0});
    table->rows[table->count] = (struct names){0};
    return &table->rows[table->count - 1];
}

void add_cells(struct names *row, const char *const *cells) {
    while (*cells) add_name(row, *cells++);
}

const char *trimmed_cell(const char *cell) {
    if (!skip(&cell, "=")) skip(&cell, "'");
    return join_names(parts_of(cell, " \t\n"), " ");
}
