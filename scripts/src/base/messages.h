/* The wording, from scripts/messages.txt under $JUDGE_ROOT, in the language $JUDGE_LANG. */
#ifndef MESSAGES_H
#define MESSAGES_H
#include "screen.h"

bool in_chinese(void);
/* The path of one of the project's own files, as a temporary string. */
const char *project_path(const char *relative);

/* `words` is a key, its arguments, and NULL. The result is a temporary string. */
const char *fill_message(const char *const *words);
#define message(...) fill_message((const char *const[]){__VA_ARGS__, NULL})
#define say(...) print_wrapped(message(__VA_ARGS__))
#endif
