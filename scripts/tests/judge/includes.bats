#!/usr/bin/env bats
# Homework must build from its own files.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# hands_in FILE LINE...
hands_in() { printf '%s\n' "${@:2}" >"class/$1"; }

# A class in which ann and own do their own work, and all the others use ann's.
borrowers() {
    local ann="$PWD/class/ann.c"
    mkdir -p class/own
    tiny_problem '' 2
    hands_in ann.c 'int puts(const char *);' 'int main(void) { puts("2"); return 0; }'
    cp "$ann" class/own/game.h
    hands_in own/main.c '#include <sys/../stdio.h>' '#include "game.h"' '__asm__(".text"); /* main */'
    "${CC:-cc}" -S "$ann" -o ann.s
    hands_in absolute.c "#include \"$ann\""
    hands_in angle.c "#include <../../../../../../../..$ann>"
    hands_in macro.c "#define THEIRS \"$ann\"" '#include THEIRS'
    hands_in splice.c "%:inc\\" "lude \"$ann\""
    hands_in next.c "#include_next \"$ann\""
    hands_in assembler.c "__asm__(\".inc\" \"lude \\\"$PWD/ann.s\\\"\");"
    hands_in binary.c "__asm__(\".data\\n.incbin \\\"$ann\\\"\\n.text\");" "$(cat "$ann")"
}

all_are_refused() {
    run -0 judge grade tiny class "$@"
    says 'ann AC'
    says 'own AC'
    for name in absolute angle macro splice next assembler binary; do says "$name CE"; done
}

@test "a classmate's file cannot be included, however its path is spelled" {
    [ "$(uname)" = Linux ] || skip 'not every assembler lists its files'
    borrowers
    all_are_refused --no-sandbox
    says 'not handed in'
    needs clang
    CC=clang all_are_refused --no-sandbox
    needs_sandbox
    all_are_refused
}

@test "nor in Pascal, where a switch is still allowed" {
    needs fpc
    mkdir class
    tiny_problem '' 2
    hands_in ann.pas "{\$I-}{\$R+,I+}" 'begin writeln(2) end.'
    hands_in short.pas "{\$i $PWD/class/ann.pas}"
    hands_in long.pas "(*\$INCLUDE '$PWD/class/ann.pas'*)"
    hands_in switch.pas "{\$R-,I $PWD/class/ann.pas}"
    run -0 judge grade tiny class --no-sandbox
    says 'ann AC'
    for name in short long switch; do says "$name CE"; done
}
