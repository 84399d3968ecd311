#!/usr/bin/env bats
# The targets of make, in a copy of the project.
# shellcheck disable=SC2154,SC2030,SC2031 # helpers.bash and bats set the variables
load ../helpers

@test "make has its targets" {
    copy_built_project checkout
    for target in all judge test lint sync checksums bench bench-judge portability sanitize fuzz \
        install uninstall dist clean; do
        grep -qE "^([a-z -]* )?$target( [a-z -]*)?:" checkout/Makefile || fail "no target $target"
    done
    make -s -C checkout checksums sync
    diff -r checkout/testdata "$ROOT/testdata"
    diff -r checkout/solutions "$ROOT/solutions"
    make -s -C checkout
    checkout/build/hdu2176 <<<'1 5' | grep -qx '5 0'
    make -s -C checkout clean
    [ ! -e checkout/build ]
}
