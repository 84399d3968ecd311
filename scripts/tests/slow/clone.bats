#!/usr/bin/env bats
# A fresh clone, in which nothing is built.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

@test "a clone by file URL judges at once" {
    [ -e "$ROOT/.git" ] || skip 'not a git checkout'
    git clone -q "file://$ROOT" clone
    CFLAGS=-O0 run -0 clone/scripts/judge test 1850
    same "$(git -C clone status --porcelain)" ''
}
