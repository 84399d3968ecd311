#!/usr/bin/env bats
# judge test: verdicts, limits, the user's own tests, and code written for HDU.
# shellcheck disable=SC2154,SC2030,SC2031 # helpers.bash and bats set the variables
load ../helpers

setup_file() { "${CC:-cc}" -o "$BATS_FILE_TMPDIR/misbehave" "$PROGRAMS/misbehave.c"; }

# does 'WORD [FILE]' [MS]: the program that misbehaves, on a problem of one test.
does() {
    tiny_problem "$1" 'done' "time_limit_ms = ${2-1000}" 'memory_limit_mb = 32'
    judge test tiny "$BATS_FILE_TMPDIR/misbehave" --verdict-only
}

gets_verdict() {
    run -1 does "$1" "${@:4}"
    verdict_is "$2"
    says "$3"
    nothing_is_left
}

@test "with no ID, all our solutions are judged" {
    run -0 judge test
    same "$(grep -cE '^[a-z0-9]+ +AC +[0-9]+/[0-9]+ +[0-9]+ ms +[0-9.]+ MB$' <<<"$output")" "$(($(wc -w <<<"$IDS")))"
    verdict_is AC
    never_says $'\033'
    nothing_is_left
    run -0 judge test 2176 --verdict-only
    never_says 'note:'
}

@test "the first failure is the one reported, unless it is a PE" {
    mkdir tests
    for case in 1:space 2:fail 3:escape; do
        echo "${case#*:}" >"tests/${case%:*}.in"
        echo 'done' >"tests/${case%:*}.out"
    done
    run -1 judge test tests "$BATS_FILE_TMPDIR/misbehave" --keep-going
    same "$(last_line)" 'RE on 2: 0 of 3 tests passed'
    run -1 judge test 1850 "$CASES/1850-wrong-and-spaced.c" --verdict-only
    says '00-sample PE'
    verdict_is WA
    never_says 'Only the white space'
    variant hdu1850 's/"%d\\n", moves/" %d\\n", moves + (m == 3 \&\& pile[0] == 1)/'
    printf '2\n1 2\n3\n1 2 3\n0\n' >tests/0.in
    run -1 judge test 1850 mine.c --tests tests --verdict-only
    says 'Only line 2 of the output differs'
}

@test "each run starts in a clean folder, with its program whole" {
    mkdir tests
    for case in 1:litter 2:litter 3:unlink 4:litter 5:spoil 6:litter; do
        echo "${case#*:}" >"tests/${case%:*}.in"
        echo 'done' >"tests/${case%:*}.out"
    done
    run -0 judge test tests "$PROGRAMS/misbehave.c" --verdict-only
    cp "$BATS_FILE_TMPDIR/misbehave" mine
    run -0 judge test tests mine
    nothing_is_left
}

@test "odd names of the source, the compiler and the folders do no harm" {
    mkdir 'a=b c' && export TMPDIR="$PWD/a=b c"
    mkdir -p x=y/build/bin && cp "$ROOT/build/bin/judge" x=y/build/bin/
    ln -s "$ROOT/scripts" "$ROOT/problems" "$ROOT/testdata" x=y/
    cp "$ROOT/problems/hdu1907/plain.c" 'a=b c/-d=e.c'
    printf '#!/bin/sh\nexec %s "$@"\n' "${CC:-cc}" >'a=b c/cc'
    chmod +x 'a=b c/cc'
    CC="$PWD/a=b c/cc" run -0 x=y/build/bin/judge test 1907 'a=b c/-d=e.c' --verdict-only
}

@test "a compiler that fails on everything is status 2, and no CE" {
    CC=false run -2 judge test 1907
    says 'the compiler '"'false'"' fails even on an empty main'
}

@test "it stops at the first failure unless told to keep going" {
    run -1 judge test 1907 "$(mistake hdu1907 plain-nim)" --verdict-only
    says 'Only line 2 of the output differs: expected Brother got John'
    never_says 90-largest
    run -1 judge test 1907 "$(mistake hdu1907 plain-nim)" --keep-going --verdict-only
    says '03-zero-xor AC'
    says 90-largest
    verdict_is WA
    run -1 judge test 1851 "$(mistake hdu1851 yes-no-swapped)" --verdict-only
    says 'Line 1 of the output differs, and 1 more after it'
}

@test "PE shows the white space, and CRLF is no PE" {
    variant hdu1850 's/%d\\n", moves/%d \\n", moves/'
    run -1 judge test 1850 mine.c --verdict-only
    says 'expected 1\n got 1·\n'
    verdict_is PE
    variant hdu1850 's/%d\\n", moves/%d\\r\\n", moves/'
    run -0 judge test 1850 mine.c --verdict-only
}

@test "--lenient compares tokens, so 9 5 is not 95" {
    run -1 judge test 2176 "$CASES/2176-no-space.c" --lenient --verdict-only
    verdict_is PE
    never_says 'The cause'
    variant hdu2176 's/%d %d\\n/%d   %d /'
    run -0 judge test 2176 mine.c --lenient --verdict-only
}

@test "CE shows the compiler's message, or why there is none" {
    echo 'int main(void) { return missing; }' >mine.c
    run -1 judge test 1850 mine.c --verdict-only
    says 'mine.c:1:'
    verdict_is CE
    printf 'a\0\0\1b' >mine.c
    run -1 judge test 1850 mine.c --verdict-only
    says 'not plain text'
}

@test "a missing compiler, or a file that is no program, is status 2" {
    CC=no-such-compiler run -2 judge test 1850
    says "cannot run the compiler 'no-such-compiler'"
    run -2 judge test 1850 absent.c
    says 'there is no file absent.c'
    echo 'touch interpreted' >notes.txt
    run -2 judge test 1850 notes.txt
    chmod +x notes.txt
    run -2 judge test 1850 notes.txt
    says 'cannot run the program'
}

@test "any executable can be judged" {
    sample_only hdu1850
    printf '#!/bin/sh\necho 1\n' >mine
    chmod +x mine
    run -0 judge test 1850 mine --tests tests
}

@test "spinning and sleeping are TLE" {
    gets_verdict spin TLE 'more than 50 ms of CPU time' 50
    gets_verdict "sleep $PWD/pid" TLE 'sleeping or waiting after 200 ms' 100
    is_gone "$(cat pid)"
}

@test "endless output on either stream is OLE" {
    gets_verdict print OLE 'more than 16 MB'
    gets_verdict shout OLE 'more than 16 MB'
}

@test "endless allocation is MLE, but untouched memory is free" {
    gets_verdict allocate MLE 'more than 32 MB'
    run -0 does reserve
}

@test "RE names the signal or the status" {
    gets_verdict recurse RE 'Segmentation fault'
    gets_verdict abort RE 'Aborted (SIGABRT)'
    gets_verdict fail RE 'exit status 3'
}

@test "a program's bytes are shown escaped" {
    gets_verdict escape WA 'got \x1b[2J\xffdone'
    never_says $'\033'
}

@test "a prompt in GBK is shown as the Chinese that it is" {
    variant hdu1907 's/int games, n, size;/& printf("\\307\\353\\312\\344\\310\\353:");/'
    run -1 judge test 1907 mine.c
    says 'got 请输入:John'
    says 'Your program: 请输入:'
}

@test "a child that is left running is ended" {
    run -0 does "child $PWD/pid"
    eventually is_gone "$(cat pid)"
    [ "$(uname)" = Linux ] || return 0
    run -0 does "child-setsid $PWD/pid"
    is_gone "$(cat pid)"
}

@test "an interrupt of any kind leaves no process and no file" {
    mkdir tests
    echo "sleep $PWD/pid" >tests/1.in
    echo 'done' >tests/1.out
    for signal in INT TERM QUIT HUP; do
        # Under nohup, a hangup is rightly ignored.
        [ $signal != HUP ] || ! sh -c 'kill -HUP $$' || continue
        rm -f pid
        set -m # a job of its own, as at a terminal
        sh "$ROOT/scripts/judge" test tests "$BATS_FILE_TMPDIR/misbehave" >log 3>&- &
        set +m
        eventually test -s pid
        if [ "$signal" = TERM ]; then kill -TERM "$!"; else kill "-$signal" -- "-$!"; fi
        wait $! && ended=0 || ended=$?
        same "$(kill -l "$((ended - 128))")" "$signal"
        is_gone "$(cat pid)"
        nothing_is_left
    done
}

@test "--tests takes files as Windows saves them, in natural order" {
    mkdir tests
    printf '\357\273\2772\r\n3 5\r\n0\r\n\032' >tests/2.in
    printf '\357\273\277Rabbit Win! \r\n\r\n' >tests/2.ans
    printf '\377\3761\0 \0000\0 \0000\0' >tests/10.IN
    printf 'Grass Win!' >tests/10.OUT
    run -0 judge test 1849 "$ROOT/problems/hdu1849/plain.c" --tests tests
    [[ ${lines[1]} == '  2 '* && ${lines[2]} == '  10 '* ]] || fail "$output"
    never_says engine
}

@test "--tests never passes silently" {
    mkdir tests
    run -2 judge test 1907 --tests tests
    says 'no .in files in tests'
    printf '1\n1\n1\n' >tests/a.in
    run -1 judge test 1907 "$(mistake hdu1907 plain-nim)" --tests tests
    says 'no .out: the answer was worked out'
    echo John >tests/a.out
    run -1 judge test 1907 --tests tests
    says "This test's expected output looks wrong. The engine's answer is: Brother"
    rm tests/a.out
    printf '1\n2\n1\n' >tests/a.in
    run -2 judge test 1907 --tests tests
    says 'tests/a.in has no .out or .ans, and no answer can be worked out: line 3:'
}

@test "code written for HDU works unchanged, as C and as C++" {
    printf '%b\r\n' '\357\273\277#include <stdio.h>' '#include <math.h>' '#ifdef ONLINE_JUDGE' \
        'void main() {' '  char line[99]; __int64 n; // \262\342\312\324 \325\134' \
        '  while (gets(line) && sscanf(line, "%I64d", &n) == 1)' \
        '    printf("%I64d %d\\n", n * 1000000, (int)sqrt((double)n));' 'return; }' '#endif' >mine.c
    mkdir tests
    echo 4294967294 >tests/1.in
    echo '4294967294000000 65535' >tests/1.out
    run -0 judge test 1517 mine.c --tests tests --verdict-only
    never_says 'note:'
    command -v "${CXX:-c++}" || skip 'no C++ compiler'
    cp mine.c mine.CPP
    run -0 judge test 1517 mine.CPP --tests tests --verdict-only
}

@test "notes warn of what may fail on HDU, and change no verdict" {
    sample_only hdu1850
    cat >mine.c <<'C'
#include <stdio.h>
/* a long
   story */ long long wide; const char *word = "long";
int main(void) {
    volatile unsigned long big[300000];
    for (int i = 0; i < 300000; i++) big[i] = 1;
    printf("%d\n", (int)big[7]);
}
C
    run -0 judge test 1850 mine.c --tests tests --verdict-only
    says 'has 32 bits on HDU (line 5)'
    says 'stack frame is above 1 MB'
    says 'this is C99'
    command -v "${CXX:-c++}" || skip 'no C++ compiler'
    printf '#include <bits/stdc++.h>\nint main() { std::cout << "1\\n"; }\n' >mine.cpp
    without_cache run -0 judge test 1850 mine.cpp --tests tests --verdict-only
    says 'has no bits/stdc++.h'
}
