#!/usr/bin/env bats
# Builds and precompiled headers are kept between commands.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# A cache of its own, and a compiler that notes its calls in the file `calls`.
watch_compiler() {
    export XDG_CACHE_HOME="$PWD/my cache"
    cache=$XDG_CACHE_HOME/nim-judge
    printf '#!/bin/sh\necho "$*" >>"%s/calls"\nexec %s "$@"\n' "$PWD" "$1" >compiler
    chmod +x compiler
    export CC=$PWD/compiler CXX=$PWD/compiler
    tiny_problem '' 2
}

# gives VERDICT BUILDS [FILE]
gives() {
    : >calls
    run judge test tiny "${3-mine.c}" --verdict-only
    verdict_is "$1"
    same "$(grep -c -e '-O2.*hdu-ahead' calls)" "$2"
}

@test "a build is reused until the source, a header of any kind or the compiler changes" {
    mkdir library
    watch_compiler "${CC:-cc} -I$PWD/library"
    echo '#define FAR 1' >library/far.h
    echo '#define NEAR 1' >near.h
    printf '#include <far.h>\n#include "near.h"\nint main() { printf("%%d\\n", FAR + NEAR); }\n' >mine.c
    gives AC 1
    gives AC 0
    echo '#define NEAR 2' >near.h
    gives WA 1
    echo '#define FAR (0)' >library/far.h
    gives AC 1
    echo >>compiler
    gives AC 1
    echo 'int broken = oops;' >>mine.c
    run -1 judge test tiny mine.c --verdict-only
    cp mine.c other.c
    gives CE 0 other.c
    says 'other.c:4:'
}

@test "a cache that is damaged, open to others or not to be had costs only time" {
    watch_compiler "${CC:-cc}"
    echo 'int main() { puts("2"); }' >mine.c
    gives AC 1
    for entry in "$cache"/builds/*; do echo >>"$entry"; done
    gives AC 1
    chmod go+w "$cache"
    gives AC 1
    XDG_CACHE_HOME=$PWD/mine.c gives AC 1
    nothing_is_left
}

@test "the oldest builds go when the cache is full" {
    watch_compiler "${CC:-cc}"
    mkdir -p "$cache/builds"
    for year in 2001 2002; do
        dd of="$cache/builds/$year" bs=1048576 seek=150 count=0 2>/dev/null
        touch -t ${year}01010000 "$cache/builds/$year"
    done
    echo 'int main() { puts("2"); }' >mine.c
    gives AC 1
    [ ! -e "$cache/builds/2001" ]
    [ -e "$cache/builds/2002" ]
}

@test "bits/stdc++.h is precompiled behind the first run, and is left out if it stops working" {
    needs "${CXX:-c++}"
    mkdir -p library/bits # a small one, since the real one takes seconds
    echo '#include <stdio.h>' >library/bits/stdc++.h
    watch_compiler "${CXX:-c++} -I$PWD/library"
    new_source() { printf '#include <bits/stdc++.h>\nint main() { puts("2"); } // %s\n' "$1" >mine.cpp; }
    is_made() { [ -f "$(echo "$cache"/headers/*/leading.h.gch)" ] && [ -z "$(ls "$cache"/headers/*/tried*)" ]; }
    new_source first
    gives AC 1 mine.cpp
    nothing_is_left
    eventually is_made
    new_source second
    gives AC 1 mine.cpp
    grep -q leading.h calls
    echo '#include <conio.h>' >>mine.cpp
    gives AC 1 mine.cpp
    grep -q leading.h calls
    new_source 'std::future is left out of it'
    gives AC 1 mine.cpp
    run -1 grep leading.h calls
    for header in "$cache"/headers/*/leading.h; do rm "$header" && : >"$header.gch"; done
    new_source third
    gives AC 2 mine.cpp
    new_source fourth
    gives AC 1 mine.cpp
}

@test "a compiler that lacks the sanitizers is not asked for them for each student" {
    watch_compiler "${CC:-cc}"
    sed -i.old 's/^exec/case $* in *-fsanitize*) exit 1 ;; esac; exec/' compiler
    mkdir class
    for name in ann bob cat; do
        echo "int puts(const char *); int ${name}[1]; int main(void) { return !puts(\"2\"); }" >class/$name.c
    done
    run -0 judge grade tiny class --no-sandbox --jobs 1
    says '3 AC'
    same "$(grep -c fsanitize calls)" 2
}
