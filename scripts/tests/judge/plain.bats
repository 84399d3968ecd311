#!/usr/bin/env bats
# Ordinary problems: folders and zips of tests, ICPC packages and FPS files.
# shellcheck disable=SC2154,SC2016 # helpers.bash and bats set the variables; scripts are quoted
load ../helpers

# put PATH TEXT: TEXT may hold printf's escapes.
put() { mkdir -p "$(dirname "$1")" && printf '%b' "$2" >"$1"; }

# pair STEM INPUT OUTPUT
pair() { put "$1.in" "$2" && put "$1.out" "$3"; }

# in_c PATH BODY: a program that has a and b, and main's arguments in v.
in_c() {
    put "$1" '#include <stdio.h>\n#include <stdlib.h>\n'
    echo "int main(int c, char **v) { int a = 0, b = 0; $2; return 0; }" >>"$1"
}

adder() { in_c "$1" "scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", ${2-a + b})"; }

# checker PATH OUTPUT ANSWER RIGHT WRONG: it takes a number of either sign.
checker() {
    in_c "$1" "fscanf($2, \"%d\", &a); fscanf($3, \"%d\", &b); return abs(a) == b ? $4 : $5"
}
FILE2='fopen(v[2], "r")' FILE3='fopen(v[3], "r")'

# gets VERDICT PROBLEM OUTPUT [OPTION...]: for a program that prints OUTPUT, and needs no compiler.
gets() {
    printf '#!/bin/sh\nprintf %%b "%s"\n' "$3" >prints && chmod +x prints
    run judge test "$2" ./prints --verdict-only "${@:4}"
    verdict_is "$1"
}

# refused WORDS ARGUMENT...
refused() {
    run -2 judge "${@:2}"
    says "$1"
    [[ ! $(last_line) =~ ^(AC|WA|PE|RE) ]] || fail 'it gave a verdict' "$output"
}

copier() { put copy '#!/bin/sh\nexec cat\n' && chmod +x copy; }

@test "tests are found in every naming and at any depth, in a folder or a zip" {
    copier
    for name in 9.in 9.out 10.IN 10.Ans a/b/sum1.in a/b/sum1.ans test/sample-1.in test/sample-1.out \
        input1.txt output1.txt in2.txt ans2.txt tests/01 tests/01.a; do put "p/$name" '7\n'; done
    put p/a/b/sum1.out 'what a program printed\n'
    for name in info.txt files/checker-tests/01 files/checker-tests/01.a; do put "p/$name" 'no test'; done
    ln -s .. p/a/loop
    run -0 judge test p ./copy
    same "$(echo "$output" | awk '/ ms/ && /^ / { print $1 }' | tr '\n' ' ')" \
        '9 10 a/b/sum1 in2 input1 test/sample-1 01 '
    rm p/a/loop
    put __MACOSX/p/9.in junk
    zip -qr p.zip p __MACOSX
    run -0 judge test p.zip ./copy
    says '7 of 7'
    run -0 judge test 1849 ./copy --tests p.zip
    says '7 of 7'
    head -c 300 p.zip >cut.zip
    refused 'cut.zip: the zip is cut short' test cut.zip ./copy
    nothing_is_left
}

@test "tests are bytes, but for what Notepad adds" {
    copier
    pair p/blank '1\n\n2 \n\n' '1\r\n\r\n2 \r\n\r\n'
    pair p/unended '1\r\n' 1
    pair p/neither 1 1
    pair p/bom '\0357\0273\02771\n' '\0377\03761\0000\r\0000\n\0000'
    run -0 judge test p ./copy
    for bytes in '\0325\0305\n' '\0343\0200\0200\0302\0240\0032x\ry\n' '\0000\0377\n'; do
        pair q/1 "$bytes" "$bytes"
        gets AC q "$bytes"
        run -0 judge test q ./copy
    done
    pair q/1 '' 'a\n'
    gets PE q a
}

@test "problem.conf gives the limits and the way to compare" {
    pair p/1 '' '0.5 x\n1000000\n'
    gets PE p '0.5 x \n1000000\n\n'
    says '1000 ms'
    says '256 MB'
    put p/problem.conf 'compare = lines\ntime_limit_ms = 700\n'
    gets AC p '0.5 x \n1000000\n\n'
    says '700 ms'
    gets PE p '0.5 x 1000000\n'
    put p/problem.conf 'compare = tokens\n'
    gets AC p '0.5 x 1000000'
    gets WA p '0.50 x 1000000'
    put p/problem.conf 'tolerance = 1e-6\n'
    gets AC p '.5000009 x 1000000.9'
    gets WA p '0.5000009 x\n1000002\n'
    says 'Only line 2'
    gets WA p 'nan x 1000000'
    gets WA p '0.5 X 1000000'
    put p/problem.conf '\ntolerance = small\n'
    refused "problem.conf, line 2: tolerance must be a number" test p ./prints
    put p/problem.conf 'compare = bytes\n'
    refused 'exact lines tokens' test p ./prints
}

@test "each kind of checker is called in its own way, and survives an export" {
    pair t/1 '' '3\n'
    cp -r t s
    checker t/checker.c "$FILE2" "$FILE3" 0 'a == 0 ? 2 : 1'
    checker s/spj.c "$FILE3" "$FILE2" 0 9
    judge export t s --format icpc --out out
    judge export s --format fps --out s.xml
    judge new back --from s.xml
    for problem in t s out/t.zip back/1; do
        gets AC "$problem" -3
        gets WA "$problem" 4
    done
    gets PE out/t 0
    run -1 judge test t ./prints
    never_says 'The cause is'
    rm out/t/checker.c out/s/spj.c # as another judge sees them
    gets AC out/t -3
    gets AC out/s -3
    gets WA out/s 4
    refused 'use --format icpc' export t --format fps --out t.xml
}

@test "a fault of the problem is status 2 with the file's name" {
    pair p/1 '1 2\n' '3\n'
    gets WA p 4
    in_c p/spj.c 'abort()'
    refused 'p/spj.c ended with' test p ./prints
    in_c p/checker.c 'fputs("no answer\n", stderr); return 3'
    refused 'keep one' test p ./prints
    rm p/spj.c
    refused 'p/checker.c ended with exit status 3: no answer' test p ./prints
    put p/checker.c '#include "testlib.h"\n'
    refused 'p/checker.c does not compile' test p ./prints
    mv p/checker.c p/checker.go
    refused 'p/checker.go decides the verdicts' test p ./prints
    rm p/checker.go
    adder p/solution.c 'a - b'
    refused 'p/solution.c gets WA on test 1' test p ./prints
    rm p/solution.c p/1.out
    refused 'p/1.in has no answer' test p ./prints
}

@test "an ICPC package brings its limits, its rule, its validators and its solution" {
    put p/problem.yaml 'limits:\n  compilation_memory: 9\n  memory: 64 # MiB\n# validation: custom\n'
    put p/.timelimit '0.5\n'
    put p/data/secret/group/1.in '1 2\n'
    put p/data/secret/group/1.ans 'Yes 3\n'
    put p/data/invalid_input/1.in 'x\n'
    gets AC p 'YES\n3'
    says '500 ms'
    says '64 MB'
    put p/problem.yaml 'problem_format_version: 2025-09\nlimits: {time_limit: 1.5}\n'
    put p/data/secret/test_group.yaml 'output_validator_args:\n- case_sensitive\n- float_absolute_tolerance\n- "0.1"\n'
    judge export p --format icpc --out out
    for problem in p out/p; do
        gets AC "$problem" 'Yes 3.09'
        says '1500 ms'
        gets WA "$problem" 'Yes 3.2'
        gets WA "$problem" 'YES 3'
    done
    put p/data/secret/group/1.ans '3\n'
    checker p/output_validator/check.c stdin "$FILE2" 42 43
    gets AC p -3
    in_c p/input_validators/small/v.c 'scanf("%d", &a); return a < 9 ? 42 : 43'
    adder p/submissions/accepted/sum.c
    put p/submissions/accepted/a.rs ''
    put own/1.in '10 2\n'
    run -1 judge test p ./prints --tests own
    says 'expected 12'
    says 'v.c ended with exit status 43'
    for kind in 'type: interactive' 'type:\n  - scoring\n  - multi-pass' 'validation: custom interactive'; do
        put p/problem.yaml "$kind\n"
        refused 'interactive, multi-pass' test p ./prints
    done
}

@test "an FPS file becomes one folder for each item" {
    cat >a.xml <<'XML'
<?xml version="1.0"?>
<fps><item><title>A &amp; B</title><time_limit unit="ms">500</time_limit>
<memory_limit unit="kb">65536</memory_limit>
<description><![CDATA[<p>If a<b and b &lt; 10<sup>9</sup></p>]]></description>
<sample_input>1 2</sample_input><sample_output>3</sample_output>
<test_input name="x">2 2</test_input><test_input name="y">3 3</test_input><test_input>9</test_input>
<test_output name="y">6 </test_output><test_output name="x">4</test_output>
<solution language="Go">no</solution><solution language="C"><![CDATA[#include <stdio.h>
int main() { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b); }]]></solution></item>
<item><title>Empty</title></item></fps>
XML
    run -0 judge new all --from a.xml
    says 'tests/3 is left out'
    says 'all/2 Empty (0 tests)'
    run -0 judge test all/1 --verdict-only
    says '500 ms'
    says '64 MB'
    says '3 of 3'
    run -0 judge show all/1 --format text
    says 'If a<b and b < 10^9'
    refused 'holds another problem' test all all/1/solution.c
    head -n 5 a.xml >cut.xml
    refused "cut.xml, line 6: the XML is cut short: '</item>'" new none --from cut.xml
    [ ! -e none ]
}

@test "a pasted sample makes a problem, and a source beside it needs no problem named" {
    printf '1 2\r\n\r\nEND\r\n===\r\n3' | judge new p
    file_is p/sample.in '1 2||END|'
    file_is p/sample.out '3|'
    printf 'Sample Input\n1\302\2402\n\nSample Output\n3\n\n' | judge new q
    file_is q/sample.in '1 2|'
    file_is q/sample.out '3|'
    refused 'nothing was made' new r <<<'1 2'
    refused 'nothing was made' new r <<<$'1\n===\n2\n===\n3'
    [ ! -e r ]
    run -0 judge show q
    says '1 2'
    adder q/solution.c 'a - b'
    run -1 judge q/solution.c
    verdict_is WA
    says 'judge hint q/solution.c'
    adder mine.c
    refused 'no tests lie beside mine.c' test mine.c
}

@test "stress takes a generator and a reference, and drops what the validator refuses" {
    in_c p/generator.c 'printf("%d 1\n", atoi(v[1]) % 10)'
    adder hers.c
    adder mine.c 'a == 7 ? 0 : a + b'
    refused 'add --reference FILE' stress p mine.c
    run -1 judge stress p mine.c --reference hers.c --save p/failed
    verdict_is WA
    file_is p/failed '7 1|'
    says 'Smallest failing input: 7 1'
    pair p/sample '1 2\n' '3\n'
    run judge hint p mine.c --reference hers.c
    says 'gets WA on a generated input'
    in_c p/validator.c 'scanf("%d", &a); return a == 7'
    run -0 judge stress p mine.c --reference hers.c --seconds 1
}

@test "grade adds an unseen test, and runs the problem's programs in the sandbox" {
    needs_sandbox
    pair sum/1 '1 2\n' '3\n'
    adder sum/solution.c
    in_c sum/generator.c 'printf("%d 9\n", atoi(v[1]) % 1000)'
    checker sum/spj.c "$FILE3" "$FILE2" "!!fopen(\"$PWD/sum/1.in\", \"r\")" 1
    adder class/ann.c '-a - b'
    adder class/bob.c '-b - a'
    adder class/table.c 3
    zip -qr sum.zip sum
    run -0 judge grade sum.zip class --jobs 2
    says 'ann AC'
    says 'bob AC'
    says 'table WA'
    put sum/spj.c 'broken'
    refused 'sum/spj.c does not compile' grade sum class
}

@test "an exported game is judged again with its own limits and its PE" {
    judge export 1849 --format icpc --out out
    judge export 1849 --format fps --out a.xml
    judge new back --from a.xml
    variant hdu1849 's/Win!/Win! /'
    for problem in out/hdu1849.zip back/1; do
        run -1 judge test "$problem" mine.c --verdict-only
        verdict_is PE
        says '32 MB'
    done
    pair p/1 '\0325\0305' 1
    refused 'not UTF-8 text' export p --format fps --out p.xml
    put p/problem.conf 'tolerance = 0.01\n'
    refused 'use --format icpc' export p --format fps --out p.xml
    judge export p --format icpc --out more
    gets AC more/p 1.005
    gets WA more/p 1.02
}

@test "an indented row of equals signs is a part of a pasted sample" {
    printf '1\n===\n ===\n  *\n' | judge new art
    file_is art/sample.out ' ===|  *|'
}
