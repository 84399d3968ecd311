#!/usr/bin/env bats
# judge grade: the programs that may be copies
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# An own solution of 1850, which is like no file of the course.
write_original() {
    mkdir -p class
    cat >"class/$1" <<'END'
#include <stdio.h>
#define READ(x) scanf("%d", &x)
int a[105], n;
int main() { /* XOR them all */
    while (READ(n), n) {
        int s = 0, max = 0;
        for (int i = 1; i <= n; i++) READ(a[i]), s ^= a[i];
        for (int i = 1; i <= n; i++)
            if (a[i] > (s ^ a[i])) max++;
        printf("%d\n", max);
    }
}
END
}

@test "a disguised copy is told and shown side by side, unless it is the starter" {
    write_original ann.c
    sed 's|/\*.*|// 全部异或|; s/\bmax\b/ways/g; s/\ba\b/pile/g; 6a int tmp = 0;' class/ann.c |
        iconv -f UTF-8 -t GBK >class/bob.c
    run -0 judge grade 1850 class --no-sandbox --csv marks.csv --report pages
    says 'hdu1850: ann and bob share 9'
    run -1 grep share marks.csv
    same "$(sed -n 's/^<li class="shared">//p' pages/copies.html | grep -c scanf)" 2
    grep -q '^<li>.*#include' pages/copies.html
    grep -q 全部异或 pages/copies.html
    mv class/ann.c starter.c
    cp class/bob.c class/cat.c
    run -0 judge grade 1850 class --no-sandbox --starter starter.c
    never_says copies
}

@test "a file of the course is named, and its copiers are not told of twice" {
    mkdir class
    sed 's/sum/x/g' "$ROOT/problems/hdu1850/plain.c" | tee class/ann.c >class/bob.c
    run -0 judge grade 1850 class --no-sandbox
    for name in ann bob; do says "hdu1850: $name shares 100% with the course's own problems/hdu1850/plain.c"; done
    never_says 'ann and bob'
}
