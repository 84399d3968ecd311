/* Gives the scripts the engine's messages and its care with untrusted bytes.
 *   say KEY [ARGUMENT...]     a message, wrapped; the arguments are escaped
 *   say --line KEY [ARG...]   the same on one line, however long
 *   say --escape COLUMNS      each line of stdin, escaped and cut short
 *   say --cell COLUMNS TEXT   the text, escaped and padded, with no line end
 *   say --verdict WORD        the word, green for AC and otherwise red, with no line end */
#include "files.h"
#include "messages.h"
#include <stdlib.h>
#include <string.h>

static const char *safe_message(char **words) {
    const char *safe[11] = {words[0]};
    for (int i = 1; i < 10 && words[i]; i++) safe[i] = printable(words[i], strlen(words[i]), 200);
    return fill_message(safe);
}

static void escape_lines(size_t columns) {
    struct text text = read_stream(stdin, "the input");
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(&text, &offset, &size));)
        puts(printable(line, size, columns));
    text_free(&text);
}

int main(int count, char **words) {
    if (count < 2) fault("say needs a key");
    if (count > 2 && strcmp(words[1], "--line") == 0) {
        puts(safe_message(words + 2));
    } else if (count == 3 && strcmp(words[1], "--escape") == 0) {
        escape_lines(strtoul(words[2], NULL, 10));
    } else if (count == 4 && strcmp(words[1], "--cell") == 0) {
        size_t columns = strtoul(words[2], NULL, 10);
        fputs(padded(printable(words[3], strlen(words[3]), 200), columns), stdout);
    } else if (count == 3 && strcmp(words[1], "--verdict") == 0) {
        fputs(coloured(strncmp(words[2], "AC", 2) == 0 ? GREEN : RED, words[2]), stdout);
    } else {
        print_wrapped(safe_message(words + 1));
    }
    return fflush(stdout) == 0 ? 0 : 2;
}
