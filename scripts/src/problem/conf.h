/* A problem.conf: lines of "key = value". */
#ifndef CONF_H
#define CONF_H
#include "base/names.h"

struct conf {
    const char *path;
    struct text text;
};
struct conf read_conf(const char *folder);
/* `otherwise` stands for a key that is missing or empty. */
const char *conf_string(const struct conf *conf, const char *key, const char *otherwise);
number conf_number(const struct conf *conf, const char *key, number least, number most,
                   number otherwise);
/* A line that is not a comment, and has none of these keys, is a fault. */
void check_keys(const struct conf *conf, const char *keys);
#endif
