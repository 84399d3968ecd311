#!/usr/bin/env bats
# The rows of languages.conf other than C and C++. Java is in slow/.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# one_test INPUT OUTPUT
one_test() { mkdir -p tests && echo "$1" >tests/1.in && echo "$2" >tests/1.out; }

# with_row LINE...: from now on `judge` is a copy whose table has these lines too.
with_row() {
    mkdir -p copy/build copy/problems copy/scripts copy/testdata
    cp -R "$ROOT"/scripts/{messages,hdu} copy/scripts/
    cp -R "$ROOT/problems/hdu1849" copy/problems/
    cp -R "$ROOT/testdata/hdu1849" copy/testdata/
    cp "$ROOT/build/bin/judge" copy/build/
    printf '%s\n' "$@" | cat "$ROOT/scripts/languages.conf" - >copy/scripts/languages.conf
    # shellcheck disable=SC2317
    judge() { copy/build/judge "$@"; }
}

@test "Python is for practice, and a hoarder gets MLE" {
    needs python3
    one_test 1 1
    echo 'print(len([0] * 10**15))' >mine.py
    run -1 judge test 1849 mine.py --tests tests --verdict-only
    says 'Python is for practice here'
    verdict_is MLE
}

@test "a crash in Pascal names its line" {
    needs fpc
    one_test 0 1
    printf 'var n: longint;\nbegin\n  read(n);\n  writeln(1 div (n - n));\nend.\n' >mine.pas
    run -1 judge test 1849 mine.pas --tests tests
    says 'line 4 of'
    verdict_is RE
}

@test "a further language is one more row" {
    with_row '[Awk]' 'endings = .awk' 'tool = no-such-awk awk' 'build = true' 'run = {tool} -f {source}'
    one_test 20 40
    # shellcheck disable=SC2016
    echo '{ print 2 * $1 }' >mine.awk
    run -0 judge test 1849 mine.awk --tests tests
    mkdir class
    touch "class/$(printf 张三 | iconv -f UTF-8 -t GBK).c" # its name is held while the table is read
    LC_ALL=C.UTF-8 run -0 judge grade 1849 class --no-sandbox
    says 张三
}

@test "a toolchain that is missing or broken is named, and is no verdict" {
    with_row '[One]' 'endings = .one' 'tool = no-such-tool' 'build = {tool} {source}' \
        '[Two]' 'endings = .two' 'tool = true' 'build = {tool}' 'run = no-such-runtime' \
        '[Three]' 'endings = .three' 'tool = false' 'build = {tool}' 'empty = x' \
        '[Four]' 'endings = .four' 'tool = true' 'build = {tool}' 'run = sh {source}' 'broken = too old'
    echo 'echo too old >&2; exit 1' | tee mine.{one,two,three} >mine.four
    run -2 judge test 1849 mine.one
    says "cannot run 'no-such-tool', which One needs"
    run -2 judge test 1849 mine.two
    says "cannot run 'no-such-runtime', which Two needs"
    run -2 judge test 1849 mine.three
    says "the compiler 'false' fails even on an empty main"
    run -2 judge test 1849 mine.four
    says 'Four is not set up to run programs here'
}

@test "a slip in the table is named" {
    touch mine.c
    with_row 'time_factor = twice'
    run -2 judge test 1849 mine.c
    says 'languages.conf: this line has an unknown key or a wrong value'
    says 'time_factor = twice'
    with_row '[Half]' 'endings = .half'
    run -2 judge test 1849 mine.c
    says '[Half] needs'
}
