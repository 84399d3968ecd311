#!/usr/bin/env bats
# The verdicts, from the judge of the zip.
# shellcheck disable=SC2154 # wine.bash and bats set the variables
load wine

@test "PE, WA, OLE, MLE and CE" {
    for pair in space:PE wrong:WA print:OLE allocate:MLE; do
        run -1 misbehave "${pair%:*}" --verdict-only
        verdict_is "${pair#*:}"
    done
    echo 'int main(void) { return missing; }' >错.c
    run -1 judge test 1849 错.c
    says '错.c:1:'
    verdict_is CE
}

@test "a program that spins or sleeps gets TLE" {
    run -1 misbehave spin --verdict-only
    says 'more than 1000 ms of CPU time'
    verdict_is TLE
    run -1 misbehave sleep --verdict-only
    says 'still sleeping'
    verdict_is TLE
}

@test "crashes are named, and the lack of sanitizers is told once" {
    for pair in 'null:Access violation (0xC0000005)' 'recurse 900000:Stack overflow' 'assert:Aborted' \
        'divide 7:division or remainder by zero' 'return -1:exit status -1' 'return 3:exit status 3'; do
        run -1 misbehave "${pair%%:*}" --verdict-only
        says "${pair#*:}"
        never_says debugger
        verdict_is RE
    done
    run -1 misbehave null
    same "$(grep -c 'no sanitizers' <<<"$output")" 1
    nothing_is_left
}

@test "a deep stack, a nap, untouched memory, litter and a child are allowed, and none stays" {
    for word in 'recurse 4000' 'nap 300' reserve litter child; do
        run -0 misbehave "$word" --verdict-only
    done
    no_program_runs
    nothing_is_left
}

@test "the CRs of text mode do not count towards the output limit" {
    run -1 misbehave 'lines 16000' --verdict-only
    verdict_is PE
    run -1 misbehave 'lines 16400' --verdict-only
    verdict_is OLE
}
