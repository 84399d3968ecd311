#!/usr/bin/env bats
# scripts/check, in a folder that holds nothing else but solutions/ and testdata/.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

PROJECT="$BATS_TEST_TMPDIR/-a 'b' [中] \$c"

# make_project ID...: the script, with these problems' solutions and samples.
make_project() {
    mkdir -p "$PROJECT"/{scripts,solutions}
    cp "$ROOT/scripts/check" "$PROJECT/scripts/"
    for id; do
        mkdir -p "$PROJECT/testdata/$id"
        cp "$ROOT/testdata/$id"/00-sample.* "$PROJECT/testdata/$id/"
        cp "$ROOT/solutions/$id.c" "$PROJECT/solutions/"
    done
}

# The answers to this sample are John and Brother.
make_small_project() { make_project hdu1907; }

# Through PATH's sh, so that the same tests can try another shell.
check() { sh "$PROJECT/scripts/check" "$@"; }

# program STATEMENTS: writes mine.c.
program() {
    printf '#include <%s.h>\n' stdio stdlib unistd >mine.c
    printf 'int main(void) { %s; return 0; }\n' "$1" >>mine.c
}

@test "with no arguments it runs every test of every solution, and leaves nothing" {
    make_project hdu1907 matchstick
    cp -R "$ROOT"/testdata/{hdu1907,matchstick} "$PROJECT/testdata/"
    before=$(find "$PROJECT" .)
    run -0 "$PROJECT/scripts/check"
    same "$(grep -c '^ok ' <<<"$output")" "$(find "$PROJECT/testdata" -name '*.in' | grep -c .)"
    same "$(last_line)" 'All passed'
    same "$(find "$PROJECT" .)" "$before"
    nothing_is_left
}

@test "one wrong solution fails the whole run" {
    make_project hdu1851 matchstick
    cp "$ROOT/problems/hdu1907/plain.c" "$PROJECT/solutions/hdu1851.c"
    run -1 check
    says 'FAILED hdu1851/00-sample.in'
    says 'ok matchstick/00-sample.in'
}

@test "a wrong answer is shown as a diff" {
    make_small_project
    program 'puts("John\nJo\033hn")'
    run -1 check 1907 mine.c
    same "$output" 'FAILED hdu1907/00-sample.in: - is expected, + is what the program printed
    @@ -1,2 +1,2 @@
     John
    -Brother
    +Jo?hn
1 failed'
}

@test "FILE may be C++, and its name may be odd" {
    make_small_project
    printf '#include <iostream>\nint main() { std::cout << "John\\nBrother\\n"; }\n' >'-my file.cpp'
    run -0 check hdu1907 '-my file.cpp'
    same "$output" $'ok     hdu1907/00-sample.in\nAll passed'
}

@test "CRLF counts as LF in the tests and in the output, but no other white space is forgiven" {
    make_small_project
    program 'printf("John\r\nBrother\r\n")'
    run -0 check 1907 mine.c
    for wrong in 'John \nBrother\n' 'Jo\rhn\nBrother\n' 'John\nBrother\n\n' ''; do
        program "fputs(\"$wrong\", stdout)"
        run -1 check 1907 mine.c
    done
    printf 'John\r\n' | tee "$PROJECT/testdata/hdu1907/00-sample."{in,out}
    program 'int c; while ((c = getchar()) != EOF) putchar(c == 13 ? 63 : c)'
    run -0 check 1907 mine.c
}

@test "the right output does not excuse a crash or a status other than 0" {
    make_small_project
    program 'puts("John\nBrother"); fputs("oops\n", stderr); exit(3)'
    run -1 check 1907 mine.c
    same "$output" $'FAILED hdu1907/00-sample.in: crashed, or ended with status 3\n    oops\n1 failed'
    program 'puts("John\nBrother"); fflush(stdout); abort()'
    run -1 check 1907 mine.c
    says 'crashed'
}

@test "a program that does not compile fails" {
    make_small_project
    program 'no such thing'
    run -1 check 1907 mine.c
    says 'FAILED hdu1907: does not compile'
}

@test "a program that never ends, or floods its output, is stopped" {
    make_small_project
    program 'static char block[65536]; for (;;) fwrite(block, 1, sizeof block, stdout)'
    run -1 check 1907 mine.c
    says 'stopped for printing too much'
    sed 's/^seconds=5 /seconds=1 /' "$ROOT/scripts/check" >"$PROJECT/scripts/check"
    program 'for (;;) pause()'
    run -1 check 1907 mine.c
    says 'stopped after 1 second'
    nothing_is_left
}

@test "an interrupted check leaves no process and no file" {
    make_small_project
    program "alarm(0); fprintf(fopen(\"$PWD/pid\", \"w\"), \"%d\", getpid()); fflush(NULL); sleep(60)"
    sh "$PROJECT/scripts/check" 1907 mine.c >log 2>&1 3>&- &
    eventually test -s pid
    kill -s TERM $!
    wait $! || ended_with=$?
    same "$ended_with" 130
    is_gone "$(cat pid)"
    nothing_is_left
}

@test "a wrong call is status 2, and so is a problem with no tests or a test with no .out" {
    make_small_project
    touch mine.py
    run -2 check 1907 mine.py
    same "$output" 'check: mine.py should end in .c or .cpp'
    run -2 check 1907 absent.c
    same "$output" 'check: there is no file absent.c'
    run -2 check 1907 mine.c more
    says 'usage: scripts/check [ID [FILE]]'
    rm "$PROJECT/testdata/hdu1907/00-sample.out"
    run -2 check 1907
    rm "$PROJECT/testdata/hdu1907/00-sample.in"
    run -2 check 1907
    same "$output" 'check: there are no tests in testdata/hdu1907'
    rm "$PROJECT"/solutions/*.c
    run -2 check
    nothing_is_left
}
