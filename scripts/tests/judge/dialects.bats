#!/usr/bin/env bats
# C and C++ that was written for another compiler. Set CC and CXX to try the same with any.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# prints FILE OUTPUT [INPUT]
prints() {
    mkdir -p tests
    echo "${3-}" >tests/1.in
    echo "$2" >tests/1.out
    run judge test 1849 "$1" --tests tests --verdict-only
    verdict_is AC
}

needs_cpp() {
    command -v "${CXX:-c++}" >/dev/null && return
    [ -z "${CI-}" ] || fail 'a C++ compiler must be there in CI'
    skip 'no C++ compiler'
}

@test "programs that build on Windows are accepted" {
    needs_cpp
    sample_only hdu1849
    for name in conio.c global-index.c own-int64.cpp qsort-pointer-types.c scanf-s.c; do
        run -0 judge test 1849 "$CASES/1849-$name" --tests tests --verdict-only
    done
}

@test "Microsoft's headers and functions work, in C and C++" {
    cat >mine.c <<'C'
#define _CRT_SECURE_NO_WARNINGS
#include "StdAfx.h"
#include <Windows.h>
#include <CONIO.H >
int _tmain(int count, _TCHAR *words[]) {
    char word[20], sign, line[40], both[40];
    int n;
    DWORD start = GetTickCount();
    scanf_s("%s %*d %c%d", word, (unsigned)_countof(word), &sign, 1, &n);
    strcpy_s(both, sizeof both, strupr(strrev(word)));
    strcat_s(both, sizeof both, itoa(n, line, 2));
    sprintf_s(line, sizeof line, "%c%d", sign, max(n, 3));
    Sleep(1);
    printf_s("%s %s %s %I64d %d\n", both, line, _itoa(-n, word, 10), 1i64 << 40, system("PAUSE"));
    while (!kbhit()) {}
    _getch();
    return GetTickCount() < start;
}
C
    prints mine.c 'CBA110 +6 -6 1099511627776 0' 'abc 9 +6'
    needs_cpp
    cp mine.c mine.cpp
    prints mine.cpp 'CBA110 +6 -6 1099511627776 0' 'abc 9 +6'
    says 'will not have stdafx.h'
}

@test "a name that only Unix takes is the student's, and a standard one is not" {
    needs_cpp
    cat >mine.cpp <<'C'
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct { int index; } pile = {4};
int y1 = 1, index[2] = {2};
int random() { return 3; }
int main() { printf("index %d\n", y1 + index[0] + random() + pile.index); }
C
    prints mine.cpp 'index 10'
    sed -i.old 's/y1/pow/' mine.cpp
    run -1 judge test 1849 mine.cpp
    says 'mine.cpp:6:'
    never_says hdu_
}

@test "a student's own itoa, getch and max stay theirs" {
    cat >mine.c <<'C'
#include <conio.h>
#include <stdio.h>
int max = 5;
int getch(void) { return getchar(); }
int itoa(int n) { return n + max; }
int main(void) { int n; scanf_s("%d", &n); printf("%d%c\n", itoa(n), getch()); return 0; }
C
    prints mine.c '7x' '2x'
}

@test "old C gets the same verdict from every compiler" {
    cat >mine.c <<'C'
#include <stdio.h>
#include <stdlib.h>
int order(int *a, int *b) { return *a - *b; }
inline int fall(int n) { return n > 1 ? fall(n - 1) + fall(n - 2) : n; }
main() {
    int pile[2], *nowhere = 1, true = scanf("%d%d", pile, pile + 1);
    qsort(pile, true, sizeof *pile, order);
    show(fall(pile[0]) + strlen("a"));
    return;
}
void show(n) { printf("%d\n", n); }
C
    prints mine.c 56 '30 10'
    command -v clang >/dev/null || [ -n "${CI-}" ] || skip 'no clang'
    CC=clang prints mine.c 56 '30 10'
}

@test "C++ of another standard is judged, with a note" {
    needs_cpp
    program() { printf '%s\n' "#include <$1>" '#include <cstdio>' 'using namespace std;' "$2" >mine.cpp; }
    program utility 'int main() { auto [a, b] = make_pair(1, 2); printf("%d\n", b); }'
    prints mine.cpp 2
    says 'this needs C++17'
    program utility 'int main() { pair both(1, 2); printf("%d\n", both.second); }'
    prints mine.cpp 2
    says 'this needs C++17'
    program bit 'int main() { printf("%d\n", popcount(5u)); }'
    prints mine.cpp 2
    says 'this needs C++20'
    program utility 'int size = 2, data; int main() { printf("%d\n", size + data); }'
    prints mine.cpp 2
    never_says 'note:'
    program utility 'int rank = 2; int main() { printf("%d\n", rank); }'
    prints mine.cpp 2
    says 'builds only as C++98'
    program cstddef 'int main() { printf("%d\n", (int)sqrt(strlen("four"))); }'
    prints mine.cpp 2
    says 'without including it'
}

@test "a compile error shows the real error alone, and none of our headers" {
    needs_cpp
    printf '%s\n' '#include <utility>' '#include <conio.h>' 'int gets;' \
        'int main() { std::pair both(1, 2); int n; if (n = 1) getch(); return oops; }' >mine.cpp
    run -1 judge test 1849 mine.cpp
    says oops
    says mine.cpp:3:
    for clutter in hdu.h hdu_ shared command-line 'template arguments' warning; do never_says "$clutter"; done
}

@test "headers beside the source are found in any letter case, and are not written outside the box" {
    mkdir -p work/src/Lib
    printf '#pragma once\n#include "../../Top.h"\n#include "game.h"\n' >work/src/Lib/Game.h
    printf '\357\273\277#include <stdio.h>\n__int64 two = 2;\n' >work/Top.h
    printf '#include "lib\\game.h"\n#include "./Lib/Game.h"\nint main() { printf("%%I64d\\n", two); }\n' >work/src/mine.c
    prints work/src/mine.c 2
    says 'will not have lib/game.h'
    nothing_is_left
    echo 'int three = oops;' >>work/Top.h
    run -1 judge test 1849 work/src/mine.c
    says '../Top.h:3:'
}

@test "a source may be UTF-16, or have CR alone as its line end" {
    printf '%s\r\n' '#include <stdio.h>' '// 取石子' 'int main() { printf("%d\n", (int)sizeof "石😀"); }' >plain.c
    for encoding in UTF-16LE UTF-16BE; do
        printf '\357\273\277' | cat - plain.c | iconv -f UTF-8 -t $encoding >mine.c
        prints mine.c 8
    done
    { cat plain.c && echo 'long int long wide; long narrow;'; } | tr -d '\n' >mine.c
    prints mine.c 8
    says '(line 4)'
}

@test "a string in GBK, and a test case in GBK, keep their bytes" {
    printf '#include <stdio.h>\nint main() { printf("\325\305 %%d\\n", getchar()); }\n' >mine.c
    prints mine.c $'\325\305 213' $'\325\305'
}

@test "a type that is long long in any order draws no note" {
    printf '%s\n' '#include <stdio.h>' 'long int long a; long /* twice */' 'long b; double long c;' \
        'int main(void) { puts("2"); return 0; }' >mine.c
    prints mine.c 2
    never_says 'note:'
}

# with_compiler 'SHELL': a compiler that does this first. It does so only for a submission, since
# scripts/judge also calls it, in the project's root, if the judge itself is stale.
with_compiler() {
    printf '#!/bin/sh\nif [ -f submission.c ]; then %s; fi\nexec %s "$@"\n' "$1" "${CC:-cc}" >compiler
    chmod +x compiler
    export CC=$PWD/compiler XDG_CACHE_HOME=$PWD/cache
    tiny_problem '' 2
}

# The linker's words are those of ld64's Resolver.cpp, and the warning is clang 20's.
@test "a function that Apple's linker misses is named, with clang's warning" {
    cat >said <<'LOG'
submission.c:1:21: warning: call to undeclared function 'solve'; ISO C99 and later do not support implicit function declarations [-Wimplicit-function-declaration]
Undefined symbols for architecture arm64:
  "_solve", referenced from:
      _main in submission-5c1a2e.o
ld: symbol(s) not found for architecture arm64
clang: error: linker command failed with exit code 1 (use -v to see invocation)
LOG
    with_compiler "grep -q solve submission.c && cat '$PWD/said' >&2 && exit 1"
    echo 'int main() { return solve(); }' >mine.c
    run -1 judge test tiny mine.c
    says "mine.c:1:21: warning: call to undeclared function 'solve'"
    says undeclared
    mkdir class && mv mine.c class
    judge grade tiny class --no-sandbox --csv marks.csv
    grep -q 'undeclared,.*_solve' marks.csv
}

@test "a program runs beside its .dSYM, in which macOS keeps the line numbers" {
    with_compiler 'mkdir -p program.dSYM/Contents && echo 2 >program.dSYM/Contents/lines'
    echo 'int main() { return system("cat program.dSYM/Contents/lines && rm -r program.dSYM/*"); }' >mine.c
    cp tiny/1.in tiny/2.in && cp tiny/1.out tiny/2.out
    for _ in first again; do run -0 judge test tiny mine.c --verdict-only; done
}

@test "a compiler that is too old is told which version it takes" {
    with_compiler "echo \"cc1: error: unrecognized command line option '-std=gnu11'\" >&2; exit 1"
    echo 'int main() { return 0; }' >mine.c
    run -2 judge test tiny mine.c
    says 'gcc 4.8 or later'
}
