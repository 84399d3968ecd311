#!/usr/bin/env bats
# The table of dialects.bash with each compiler. tests/windows has MinGW's turn.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers
load ../dialects

NEW_GCC=${NEW_GCC_HOME:-$ROOT/build/tools/gcc}/bin
ZIG=${ZIG_HOME:-$ROOT/build/tools/zig}/bin/zig

@test "learners' dialects with gcc" {
    needs g++
    CC=gcc CXX=g++ judges_dialects_alike judge
}

@test "learners' dialects with gcc 15" {
    needs "$NEW_GCC/g++"
    CC=$NEW_GCC/gcc CXX=$NEW_GCC/g++ judges_dialects_alike judge
}

@test "learners' dialects with clang" {
    needs clang++
    CC=clang CXX=clang++ judges_dialects_alike judge
}

@test "learners' dialects with clang and libc++" {
    needs clang++
    echo '#include <vector>' | clang++ -stdlib=libc++ -x c++ -fsyntax-only - || needs libc++
    CC=clang CXX='clang++ -stdlib=libc++' judges_dialects_alike judge
}

@test "an old clang takes what gcc only warns of, in the same standard" {
    needs clang++
    write_dialects
    CXX=clang++ run -0 judge test tiny class/narrowing.cpp --verdict-only
    never_says 'note:'
}

@test "what only gcc can build is no CE with clang, but a missing brace is" {
    needs clang++
    tiny_problem '' 2
    mkdir class
    echo 'int main() { int two() { return 2; } return two(); }' >class/ann.c
    printf '#include <cstdio>\nint main() { int n = 2, a[n] = {n}; printf("%%d\\n", a[0]); }\n' >class/bob.cpp
    printf 'int two() { return 2;\nint main() { return 0; }\n' >class/cat.c
    CC=clang run -2 judge test tiny class/ann.c
    says "HDU's compiler takes"
    CC=clang CXX=clang++ run judge grade tiny class --no-sandbox --csv marks.csv
    same "$(tail -n +2 marks.csv | cut -d , -f 1,2 | xargs)" 'ann,ERR bob,ERR cat,CE'
}

# zig has macOS's headers and a new clang. What it builds cannot run here, so the judge runs a script.
@test "learners' dialects build with the headers of macOS" {
    needs "$ZIG"
    # Or linking would first build zig's runtimes or libc++, for longer than a compiler is allowed.
    for driver in 'cc -rtlib=none -fno-sanitize=undefined' 'c++ -c'; do
        printf '#!/bin/sh\n"%s" %s -target aarch64-macos "$@" || exit\n%s\n' "$ZIG" "$driver" \
            "printf '#!/bin/sh\necho 2\n' >program" >"${driver%% *}"
    done
    chmod +x cc c++
    export ZIG_GLOBAL_CACHE_DIR=$ROOT/build/cache/zig
    write_dialects
    while IFS=, read -r name verdict; do
        CC=$PWD/cc CXX=$PWD/c++ without_cache run judge test tiny "class/$name".* --verdict-only
        verdict_is "$verdict"
    done <expected
}
