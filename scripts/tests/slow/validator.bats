#!/usr/bin/env bats
# The input validator of an exported package.
# shellcheck disable=SC2154,SC2016 # helpers.bash and bats set the variables
load ../helpers
load ../each-test

setup_file() {
    judge export --format icpc --out "$BATS_FILE_TMPDIR/out"
    for id in $IDS; do
        ${CC:-cc} -o "$BATS_FILE_TMPDIR/$id" "$BATS_FILE_TMPDIR/out/$id"/input_validators/validate/*.c
    done
}

@test "each exported validator takes every test" {
    for_each_test '"$1/$id" <"$test.in"; [ $? -eq 42 ]' "$BATS_FILE_TMPDIR"
}

@test "the exported validator refuses junk and stray spaces" {
    for input in '' 'junk\n' '1\n1\n5  4\n' '1\n1\n05 4\n' '1\n1\n5 4\n\n' '1\n1\n5 4\n7\n'; do
        run -43 "$BATS_FILE_TMPDIR/hdu1851" < <(printf '%b' "$input")
    done
}

@test "for each kind of format, the exported validator agrees with the engine on spoilt samples" {
    for id in matchstick hdu1850 hdu1851 hdu1527 hdu1848 hdu1536; do
        for change in 1d '$d' '$p' '2s/$/ /' '2s/^/0/' '2s/[0-9]*/0/' '2s/[0-9]*$/4294967295/' \
            '1s/[0-9]*/200001/' '2s/[0-9]*$/18446744073709551617/' '2s/$/ 1/' '1s/[0-9]*$/2/' \
            '1s/[0-9]*$/10001/' '3s/[0-9]*$/10001/'; do
            sed "$change" "$ROOT/testdata/$id/00-sample.in" >in
            engine "$id" validate <in 2>/dev/null && wanted=42 || wanted=43
            "$BATS_FILE_TMPDIR/$id" <in 2>/dev/null && got=0 || got=$?
            same "$id $change $got" "$id $change $wanted"
        done
    done
}
