/* Breaking a sentence into lines. */
#ifndef WRAP_H
#define WRAP_H

enum { SCREEN_WIDTH = 79 };

/* Lines that fit the screen, each with the sentence's indent. */
const char *wrapped(const char *sentence);
/* With a space wherever Chinese meets a Latin name or a number. */
const char *spaced(const char *sentence);
#endif
