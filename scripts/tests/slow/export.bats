#!/usr/bin/env bats
# The export of all problems.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

@test "FPS is well formed, and gives each test back" {
    judge export --format fps --out all.xml --lang zh
    [ "$(wc -c <all.xml)" -lt $((64 << 20)) ] # the most that Hydro takes
    needs xmllint
    value() { xmllint --xpath "$1" all.xml; }
    [ "$(value 'count(/fps/item)')" -eq "$(wc -w <<<"$IDS")" ]
    item='//item[source="HDU 2176"]'
    same "$(value "string($item/title)")" '取(m堆)石子游戏'
    same "$(value "string($item/time_limit[@unit='s'])")" 1
    same "$(value "string($item/memory_limit[@unit='mb'])")" 32
    same "$(value "string($item/test_output[2])")" $'Yes\n50 18'
    same "$(value "string($item/solution)")" "$(cat "$ROOT/solutions/hdu2176.c")"
}
