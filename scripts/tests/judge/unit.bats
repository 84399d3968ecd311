#!/usr/bin/env bats
# The tests of unit/, which need no compiler.
# shellcheck disable=SC2154 # helpers.bash sets ROOT
load ../helpers

@test "the unit tests of every file pass" {
    for file in "$BATS_TEST_DIRNAME"/../unit/*.c; do
        name=${file##*/}
        [ "$name" = main.c ] || "$ROOT/build/unit" "${name%.c}"
    done
}
