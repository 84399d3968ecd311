#include "options.h"
#include <string.h>

static char **named, **unnamed;

void set_options(char **arguments) {
    named = unnamed = arguments;
    while (*unnamed && strcmp(*unnamed, "--") != 0) unnamed++;
    if (*unnamed) *unnamed++ = NULL;
}

const char *option(const char *name) {
    size_t size = strlen(name);
    for (char **word = named; *word; word++)
        if (strncmp(*word, name, size) == 0 && (*word)[size] == '=' && (*word)[size + 1])
            return *word + size + 1;
    return NULL;
}

const char *required_option(const char *name) {
    const char *value = option(name);
    if (!value) fault("the engine needs %s=...", name);
    return value;
}

number number_option(const char *name, number otherwise) {
    const char *at = option(name);
    number value = otherwise;
    if (at && (!parse_number(&at, &value) || *at)) fault("%s must be a whole number", name);
    return value;
}

char **free_words(void) { return unnamed; }
