/* A problem, for another judge. */
#ifndef EXPORT_H
#define EXPORT_H
#include "judge/judge.h"

/* validator.c */
void add_validator(struct package *package);

/* icpc.c */
struct package icpc_package(void);

/* fps.c */
void add_fps_item(struct text *xml);
#endif
