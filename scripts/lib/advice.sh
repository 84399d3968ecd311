# shellcheck shell=sh
# Advice on a compiled source: what may fail on HDU, and where it crashed.
# shellcheck disable=SC2154 # work, language and source_name come from compile.sh

show_notes() {
    long_line=$(awk -f "$JUDGE_ROOT/scripts/lib/lone-long.awk" <"$work/box/$source_name")
    [ -z "$long_line" ] || say note.long "$long_line"
    ! grep -q 'frame-larger-than' "$work/compile.log" || say note.stack
    if [ "$language" = c ]; then
        run_compiler "$work/c89.log" -std=gnu89 -pedantic -fsyntax-only || true
        ! grep -Eq 'declaration-after-statement|Wvla|loop initial|in for loop|mixed declarations' \
            "$work/c89.log" || say note.c99
    elif grep -q '^[^/]*include.*bits[/\\]stdc++' "$work/box/$source_name"; then
        say note.bits
    fi
}

# Reruns the crash under the sanitizers. Says nothing if the compiler has none.
show_crash_line() {
    run_compiler /dev/null -g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all \
        -o checked || return 0
    run_limited '3000 1048576 16384' "$work/crash.in" "$work/crash.log" \
        env ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1 \
        UBSAN_OPTIONS=print_stacktrace=1 ./checked
    line=$(SOURCE=$source_name: awk '
        (/runtime error/ || /^ *#[0-9]/) && (at = index($0, ENVIRON["SOURCE"])) {
            print int(substr($0, at + length(ENVIRON["SOURCE"])))
            exit
        }' "$work/crash.log")
    [ -n "$line" ] && [ "$line" -gt 0 ] || return 0
    echo
    say crash.found "$source_name" "$line"
    {
        sed -n "${line}s/^[[:space:]]*/  /p" "$work/box/$source_name" | tr -d '\r'
        sed -n 's/.*runtime error: /  /p; s/.*ERROR: AddressSanitizer: \([^ ]*\).*/  \1/p' \
            "$work/crash.log" | sed 1q
    } | say --escape 76
}
