/* Put in front of each problems/ID/rules.c, with PROBLEM defined as its ID. It gives the rules a
 * name of their own, and makes them known before main starts. */
#ifndef ENROL_H
#define ENROL_H
#ifdef PROBLEM
#define ENROL_JOIN(a, b) a##b
#define ENROL_NAME(id) ENROL_JOIN(rules_of_, id)
#define rules ENROL_NAME(PROBLEM)
#endif
#include "games/games.h"

void enrol_rules(const char *id, const struct rules *its_rules);

#ifdef PROBLEM
#define ENROL_QUOTE(id) #id
#define ENROL_STRING(id) ENROL_QUOTE(id)
__attribute__((constructor)) static void enrol_this_problem(void) {
    enrol_rules(ENROL_STRING(PROBLEM), &rules);
}
#endif
#endif
