#include "system.h"

static int write_error;
static struct text *capture;

void print_into(struct text *text) {
    if (text) text_add_string(text, ""); /* so that it belongs to the caller's arena */
    capture = text;
}

void print_and_release(const char *string) {
    SCOPE;
    heed_interrupt();
    if (capture) text_add_string(capture, string);
    else if (!write_error && !write_stream(stdout, string)) write_error = errno;
    release((char *)string);
}

int flush_screen(void) {
    if (!write_error && fflush(stdout) != 0) write_error = errno;
    return write_error;
}

void print_block(struct text text, size_t most_lines) {
    size_t lines = text_lines(text), offset = 0, size;
    if (lines == 0) say("block.empty");
    for (size_t i = 0; i < lines && i < most_lines; i++) {
        const char *line = text_next_line(text, &offset, &size);
        print("  %s\n", escaped_line(line, size, SCREEN_WIDTH - 5));
    }
    if (lines > most_lines) say("block.more", digits(lines - most_lines));
}

static void write_aside(const char *string) {
    SCOPE;
    heed_interrupt();
    flush_screen();
    write_stream(stderr, string);
    fflush(stderr);
}

void warn(const char *sentence) { write_aside(format("judge: %s\n", sentence)); }

static bool may_decorate(FILE *stream) { return !environment("NO_COLOR") && takes_colour(stream); }

void show_progress(const char *line) {
    if (may_decorate(stderr)) write_aside(format("\r%s\033[K", line));
}

const char *coloured(enum colour colour, const char *string) {
    if (capture || !may_decorate(stdout)) return string;
    return format("\033[%dm%s\033[0m", (int)colour, string);
}

struct text to_utf8(struct text bytes) {
    const char *start = text_string(bytes);
    if (skip(&start, "\xFF\xFE")) return from_encoding(UTF16_LE, bytes);
    if (skip(&start, "\xFE\xFF")) return from_encoding(UTF16_BE, bytes);
    return skip(&start, "\xEF\xBB\xBF") || is_utf8(start) ? bytes : from_encoding(GBK, bytes);
}

const char *escaped_line(const char *bytes, size_t size, size_t columns) {
    struct text line = to_utf8(text_copy(text_at(bytes, size)));
    return printable(line.bytes, line.size, columns);
}

const char *escaped(const char *string) { return escaped_line(string, strlen(string), 200); }

const char *error_words(int cause) {
    if (cause == ENOENT) return message("error.missing");
    if (cause == EACCES || cause == EPERM || cause == EROFS) return message("error.denied");
    if (cause == EBUSY) return message("error.open");
    if (cause == ENOSPC) return message("error.full");
    if (cause == EISDIR) return message("error.folder");
    if (cause == ENOEXEC) return message("error.no_program");
    if (cause == ETIMEDOUT) return message("error.starved");
    return strerror(cause);
}
