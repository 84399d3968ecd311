/* A problem, for another judge. */
#ifndef EXPORT_H
#define EXPORT_H
#include "game_problem/game_problem.h"
#include "plain_problem/plain_problem.h"

/* programs.c */
struct text with_last_newline(struct text text);
struct text read_program(const char *path);
void add_own_programs(const struct plain *plain, struct package *package);

/* validator.c */
void add_validator(const struct rules *rules, struct package *package);

/* icpc.c */
struct package icpc_package(const struct problem *problem);

/* fps.c */
void add_fps_item(const struct problem *problem, struct text *xml);
#endif
