/* Put in front of every submission: what HDU's compilers have and ours may lack. */
#pragma GCC system_header
#define ONLINE_JUDGE 1
#define __int64 long long
#define _int64 long long
#define __int32 int
#ifndef _WIN32
#define __int16 short
#define __int8 char
#define __cdecl
#define __stdcall
#define __forceinline inline
#endif

#ifdef __cplusplus
extern "C" char *gets(char *line);
#else
char *gets(char *line);
#endif

/* Ends a declaration that reaches a function of the C library, with no need of its header. */
#define HDU_SYMBOL(name) __asm__(HDU_PREFIX_OF(__USER_LABEL_PREFIX__) name)
#define HDU_PREFIX_OF(prefix) HDU_QUOTED(prefix)
#define HDU_QUOTED(prefix) #prefix

/* Old C, which newer compilers refuse, and C++ at which gcc only warns. Before version 19, a pragma
 * can make clang ignore such an error, but not warn of it; languages.conf keeps three warnings. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wint-conversion"
#pragma clang diagnostic ignored "-Wincompatible-pointer-types"
#pragma clang diagnostic ignored "-Wincompatible-function-pointer-types"
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
#pragma clang diagnostic ignored "-Wnon-pod-varargs"
#pragma clang diagnostic ignored "-Wregister"
#elif !defined __cplusplus && __GNUC__ >= 14
#pragma GCC diagnostic warning "-Wimplicit-function-declaration"
#pragma GCC diagnostic warning "-Wimplicit-int"
#pragma GCC diagnostic warning "-Wint-conversion"
#pragma GCC diagnostic warning "-Wincompatible-pointer-types"
#pragma GCC diagnostic warning "-Wdeclaration-missing-parameter-type"
#endif
#if !defined __cplusplus && (defined __clang__ || __GNUC__ >= 14)
#pragma GCC diagnostic warning "-Wreturn-mismatch"
#endif

/* Visual Studio's <iostream> brings these along. */
#ifdef HDU_IMPLIED_HEADERS
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#ifdef _LIBCPP_VERSION /* for __gcd, which GCC's <algorithm> has */
#include <bits/stdc++.h>
#endif
#endif

/* A crash ends the program at once with its code as the status. The judge also asks the system for
 * that, but Wine would start a debugger all the same. The types are those of windows.h. */
#ifdef _WIN32
struct _EXCEPTION_POINTERS;
typedef long(__stdcall *hdu_crash_filter)(struct _EXCEPTION_POINTERS *);
#ifdef __cplusplus
extern "C" {
#endif
__declspec(dllimport) hdu_crash_filter __stdcall SetUnhandledExceptionFilter(hdu_crash_filter);
__declspec(dllimport) void *__stdcall AddVectoredExceptionHandler(unsigned long, hdu_crash_filter);
__declspec(dllimport) int __stdcall TerminateProcess(void *, unsigned);
#ifdef __cplusplus
}
#endif
static long __stdcall hdu_just_end(struct _EXCEPTION_POINTERS *crash) { return crash != 0; }

/* A full stack may leave no room to reach that filter, so it is caught before anything else. */
static long __stdcall hdu_end_on_full_stack(struct _EXCEPTION_POINTERS *crash) {
    if (**(unsigned **)crash == 0xC00000FDU) TerminateProcess((void *)-1, 0xC00000FDU);
    return 0;
}

__attribute__((constructor)) static void hdu_forbid_dialogs(void) {
    SetUnhandledExceptionFilter(hdu_just_end);
    AddVectoredExceptionHandler(1, hdu_end_on_full_stack);
}
#endif
