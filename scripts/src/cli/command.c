#include "cli.h"
#include <time.h>

static const struct command *running;
static struct names given; /* each option as "name=value" */

void choose_language(char **arguments) {
    use_chinese(user_reads_chinese());
    for (char **word = arguments, **kept = arguments; (*kept = *word); word++) {
        const char *value = *word;
        if (strcmp(value, "--") == 0) {
            while ((*++kept = *++word)) continue;
            return;
        }
        if (strcmp(value, "--lang") == 0) value = word[1] ? *++word : "";
        else if (!skip(&value, "--lang=")) value = NULL;
        if (!value) kept++;
        else if (strcmp(value, "en") == 0 || strcmp(value, "zh") == 0) use_chinese(*value == 'z');
        else fail("option.lang", escaped(value));
    }
}

const char *command_name(void) { return running->name; }

static const char *help_on(const char *part) {
    return message(format("%s.%s", part, running->name));
}

void usage_error(const char *complaint) {
    fault("%s\n%s\n%s", complaint, help_on("usage"), help_on("example"));
}

static int show_help(void) {
    print("%s\n\n%s\n\n%s\n", help_on("summary"), help_on("usage"), help_on("details"));
    print("%s\n\n%s\n", message("help.lang"), help_on("example"));
    return 0;
}

/* Returns how many words it took. */
static int take_option(char **words) {
    const char *word = words[0], *value = strchr(word, '='),
               *name = substring(word + 2, strcspn(word + 2, "="));
    struct names known = words_in(word[1] == '-' ? running->options : "");
    if (isdigit((unsigned char)word[1])) usage_error(message("option.negative", escaped(word)));
    if (!value && has_name(known, name)) {
        add_name(&given, format("%s=yes", name));
        return 1;
    }
    if (!has_name(known, format("%s=", name)))
        usage_error(message("option.unknown", escaped(word)));
    int taken = value ? 1 : 2;
    value = value ? value + 1 : words[1];
    if (!value || !*value) usage_error(message("option.no_value", name));
    add_name(&given, format("%s=%s", name, value));
    return taken;
}

int run_command(const struct command *command, char **arguments) {
    struct names words = {0};
    running = command;
    bool options_ended = false;
    for (char **word = arguments; *word;) {
        if (options_ended || (*word)[0] != '-' || !(*word)[1]) add_name(&words, *word++);
        else if (strcmp(*word, "-h") == 0 || strcmp(*word, "--help") == 0) return show_help();
        else if ((options_ended = strcmp(*word, "--") == 0)) word++;
        else word += take_option(word);
    }
    if (words.count < command->fewest_words) usage_error(message("call.too_few"));
    if (words.count > command->most_words)
        usage_error(message("call.too_many", escaped(words.name[command->most_words])));
    return command->run(words);
}

const char *option(const char *name) {
    for (size_t i = given.count; i-- > 0;) {
        const char *value = given.name[i];
        if (skip(&value, name) && skip(&value, "=")) return value;
    }
    return NULL;
}

number number_option(const char *name, number least, number most, number otherwise) {
    const char *at = option(name);
    number value = otherwise;
    if (at && (!parse_number(&at, &value) || *at || value < least || value > most))
        usage_error(message("option.number", format("--%s", name), digits(least), digits(most),
                            escaped(option(name))));
    return value;
}

number seed_option(void) {
    return number_option("seed", 0, MAX_NUMBER,
                         ((number)time(NULL) + process_number() * 7919) % 100000);
}

const char *as_a_word(const char *name) {
    name = escaped(name);
    if (strpbrk(name, "\"$`!\\%")) return format("'%s'", replaced(name, "'", "'\\''"));
    /* cmd knows only these quotes. */
    return strpbrk(name, " &'()*;<>?[]{|}~#^") ? format("\"%s\"", name) : name;
}
