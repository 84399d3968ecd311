#!/usr/bin/env bats
# The commands that the pages suggest.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# shellcheck disable=SC2016
inline_code() { awk '/^```/ { inside = !inside; next } !inside' "$@" | grep -o '`[^`]*`' | tr -d '`'; }

# all_run COUNT: none of the commands on the input, of which there are that many or more, is refused.
all_run() {
    grep '^judge [a-z]* ' | sed 's/ *#.*//' | awk '!seen[$0]++' >commands
    [ "$(wc -l <commands)" -ge "$1" ]
    while read -r _ arguments; do
        # shellcheck disable=SC2086
        judge $arguments </dev/null >/dev/null || [ $? -eq 1 ] || fail "judge $arguments"
    done <commands
}

@test "the commands of the course page run" {
    mkdir week1 homework
    printf 'ID,Name\n2024001,Li Ming\n' >class.csv
    cp "$(mistake hdu1850 takes-nothing)" week1/2024001_1850.c
    variant hdu1849 's/sum != 0/sum == 0/'
    cp mine.c homework/
    cp "$(mistake hdu1846 mod-limit)" 1846.c
    all_run 30 < <(inline_code "$ROOT/problems/README.md" && cat "$ROOT/problems/README.md")
    ls quiz.html lesson.html marks.xlsx pages/index.html marks.csv
}

@test "the commands that the lessons suggest run" {
    all_run 20 < <(inline_code "$ROOT"/problems/*/lesson.md | grep -v 'mine\.c')
}
