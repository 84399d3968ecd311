/* The wording, in English or Chinese. */
#ifndef MESSAGES_H
#define MESSAGES_H
#include "more_text.h"

/* Takes the text of all of scripts/messages. An entry there is a key, then its `en` and `zh`
 * lines. {1} is the first argument; {1|game|games} is "game" when that argument is 1. */
void use_messages(struct text all);
bool has_messages(void);
void use_chinese(bool wanted);
/* The one in the language in use. The Chinese may be NULL. */
const char *either(const char *in_english, const char *in_chinese);

/* `words` is a key, its arguments, and NULL. */
const char *fill_message(const char *const *words);
#define message(...) fill_message((const char *const[]){__VA_ARGS__, NULL})
#define fail(...) fault("%s", message(__VA_ARGS__))
#endif
