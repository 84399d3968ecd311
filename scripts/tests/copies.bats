#!/usr/bin/env bats
# judge grade: the programs that are the same
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load helpers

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

copies() { sed -n '/^Programs that are the same/,$p' <<<"$output" | grep -v '^The table' | tail -n +2 | tr -s '\n ' ' '; }

@test "each copy is told with what it shares, and a real change is no copy" {
    write_original ann.c
    sed 's/$/\r/' class/ann.c | iconv -f UTF-8 -t UTF-16 >class/bob.c
    sed 's|/\*.*|// 全部异或|; s/^ */\t/; s/) scanf/) \\\n scanf/; 1a #include <math.h>' class/ann.c |
        iconv -f UTF-8 -t GBK >class/cat.c
    sed 's/\bmax\b/ways/g; s/\ba\b/pile/g; 8,9s/\bi\b/j/g' class/ann.c >class/dan.c
    sed 's/(s ^ a\[i\])/(a[i] ^ s)/' class/ann.c >class/eve.c
    sed 's/%d\\n/%i\\n/' class/ann.c >class/fay.c
    run -0 judge grade 1850 class --no-sandbox --csv marks.csv
    same "$(copies)" " hdu1850: ann, bob The text is the same, with its layout and comments (122 tokens).\
 hdu1850: ann, bob, cat All 122 tokens are the same, names included; only layout, comments or headers differ.\
 hdu1850: ann, bob, cat, dan All 122 tokens are the same but for names; layout, comments and headers may differ too. "
    same "$(cut -d, -f1,2 marks.csv | grep -c ',AC')" 6
    run -1 grep -i 'same' marks.csv
}

@test "a file of the course is named, and its copiers are not told of twice" {
    mkdir class
    cp "$ROOT/solutions/hdu1850.c" class/ann.c
    sed 1d "$ROOT/problems/hdu1850/plain.c" | tee class/bob.c >class/cat.c
    sed 's/sum/x/g' "$(mistake hdu1850 takes-nothing)" >class/dan.c
    run -0 judge grade 1850 class --no-sandbox
    says "hdu1850: ann It matches the course's own solutions/hdu1850.c. The text is the same"
    says "hdu1850: bob, cat It matches the course's own problems/hdu1850/plain.c. All"
    says "hdu1850: dan It matches the course's own problems/hdu1850/mistakes/takes-nothing.c. All"
    same "$(copies | grep -o 'hdu1850: ' | wc -l)" 3
}

@test "what is too short to mean anything is left out" {
    mkdir class
    printf '#include <stdio.h>\nint main(int argc, char **argv) {\n    return x;\n}\n' | tee class/ann.c >class/bob.c
    printf '#include <stdio.h>\nint main() { int t, n, m; scanf("%%d", &t); while (t--) { scanf("%%d %%d", &n, &m);
        if (n %% (m + 1)) puts("first"); else puts("second"); } return 0; }\n' >class/cat.c
    sed 's/\bm\b/k/g' class/cat.c >class/dan.c
    run -0 judge grade 1846 class --no-sandbox
    says '2 AC'
    never_says 'the same'
}

@test "Python's indents count and their width does not; Pascal's letter case does not" {
    mkdir class
    # None of these compiles, which is quick and makes no difference here.
    { echo ')('; for i in $(seq 12); do printf 'if a > %s:\n    a = a + 1\n    b = b // 2\n' "$i"; done; } >class/ann.py
    sed 's/^    /  /; s/$/ # mine/; s/\ba\b/sum/g' class/ann.py >class/bob.py
    sed '$s/^ *//' class/ann.py >class/cat.py
    for i in $(seq 12); do printf "if a > %s then writeln('{');\n" "$i"; done >class/dan.pas
    sed 's/if a/IF A { mine } (* too *)/' class/dan.pas >class/eve.pas
    run judge grade 1850 class --no-sandbox
    same "$(copies | grep -oE 'hdu1850: [a-z, ]*' | tr '\n' '|')" 'hdu1850: ann, bob |hdu1850: dan, eve |'
}
