# shellcheck shell=bash
# Homework for the tests of judge grade.
# shellcheck disable=SC2154 # helpers.bash sets ROOT

column() { cut -d , -f "$1" "$2" | tr -d '\r' | tail -n +2 | tr '\n' ' '; }

needs_tool() {
    command -v "$1" >/dev/null && return
    [ -z "${CI-}" ] || fail "$1 must be installed in CI"
    skip "no $1"
}

plain() { echo "$ROOT/problems/hdu$1/plain.c"; }

# hand_in SOURCE PATH...: copies it to each path in the folder `class`.
hand_in() {
    local path
    for path in "${@:2}"; do
        [[ $path != */* ]] || mkdir -p "class/${path%/*}"
        mkdir -p class && cat "$1" >"class/$path"
    done
}

# grade IDS HOMEWORK [OPTION...] writes marks.csv. An empty source is CE at no cost, which is enough
# to show whose it is and which problem it names.
grade() { "$ROOT/build/bin/judge" grade "$@" --csv marks.csv --no-sandbox; }

# bytes COUNT NUMBER...: each in so many bytes, the lowest first.
bytes() {
    local escapes='' number i
    for number in "${@:2}"; do
        for ((i = 0; i < $1; i++)); do printf -v escapes '%s\\%03o' "$escapes" $((number >> 8 * i & 255)); done
    done
    # shellcheck disable=SC2059
    printf "$escapes"
}

size_of() { echo $(($(wc -c <"$1"))); }

crc_of() { gzip <"$1" | tail -c 8 | head -c 4; }

# add_entry NAME FILE: deflated by gzip. The sizes follow the data, as when a server streams a zip.
# These variables make it odd: FLAGS, METHOD, SIZE, CRC_FILE, EXTRA (a file), and WIDE for zip64.
add_entry() {
    (trap - DEBUG && write_entry "$@") # bats traces each command, which would take most of the time
    entries=$((${entries-0} + 1))
}

write_entry() {
    touch body.part
    if [ "${METHOD-8}" = 0 ]; then cat "$2"; else
        gzip <"$2" | tail -c +11 >data.part && head -c $(($(size_of data.part) - 8)) data.part
    fi >packed.part
    local offset size packed
    offset=$(size_of body.part) size=${SIZE-$(size_of "$2")} packed=$(size_of packed.part)
    {
        printf 'PK\3\4' && bytes 2 20 $((${FLAGS-0} | 8)) "${METHOD-8}" 0 33 0 0 0 0 0 0 ${#1} 0
        printf %s "$1" && cat packed.part
        printf 'PK\7\10' && crc_of "$2" && bytes 4 "$packed" "$size"
    } >>body.part
    cat "${EXTRA-/dev/null}" >extra.part
    if [ -n "${WIDE-}" ]; then
        { bytes 2 1 24 && bytes 8 "$size" "$packed" "$offset"; } >>extra.part
        size=-1 packed=-1 offset=-1
    fi
    {
        printf 'PK\1\2' && bytes 2 20 20 $((${FLAGS-0} | 8)) "${METHOD-8}" 0 33
        crc_of "${CRC_FILE-$2}" && bytes 4 "$packed" "$size"
        bytes 2 ${#1} "$(size_of extra.part)" 0 0 0 0 0 && bytes 4 "$offset"
        printf %s "$1" && cat extra.part
    } >>directory.part
}

end_zip() {
    (trap - DEBUG && write_ending "$1")
    entries=0
}

write_ending() {
    local start size
    start=$(size_of body.part) size=$(size_of directory.part)
    {
        cat body.part directory.part
        if [ -n "${WIDE-}" ]; then
            printf 'PK\6\6' && bytes 8 44 && bytes 4 45 0 0 && bytes 8 "$entries" "$entries" "$size" "$start"
            printf 'PK\6\7\0\0\0\0' && bytes 8 $((start + size)) && bytes 4 1
            start=-1 size=-1
        fi
        printf 'PK\5\6' && bytes 2 0 0 "$entries" "$entries" && bytes 4 "$size" "$start" && bytes 2 0
    } >"$1"
    rm ./*.part
}

MARKUP='<img src=x onerror=console.log(1)>&amp;"'"'"

# Grades a class with much to show, into the folder `report`. The argument is what Dmitri calls
# a variable of the program that he copied: with `moves`, it is judged only once.
report_a_class() {
    mkdir -p class/{Ada,Bertrand,Cornelia,Dmitri,Ezekiel,张伟} "class/$MARKUP"
    plain=$ROOT/problems/hdu1850/plain.c
    cp "$plain" class/Ada/1850.c
    cp "$ROOT/problems/hdu1907/plain.c" class/Ada/1907.c
    cp "$(mistake hdu1907 plain-nim)" class/Bertrand/1907.c
    sed 's/, moves);/, m + m + m + 1);/' "$plain" >class/Cornelia/1850.c
    sed "s/moves/$1/g" class/Cornelia/1850.c >class/Dmitri/1850.c
    sed 's/, moves);/, m + m + m + 2);/' "$plain" >class/Ezekiel/1850.c
    printf '/* 两行的\r\n注释 */\r\nint main() {\r\n\treturn 未定义;\r\n}\r\n' | iconv -f UTF-8 -t GBK >class/张伟/1850.c
    printf '// 异或\nint main() { return 0 }\n' | iconv -f UTF-8 -t UTF-16 >class/张伟/1907.c
    printf '#include <stdio.h>\n// </li></ol><script>console.log(2)</script> %0300d\nint main() { puts("</pre><img src=y>"); }\n' 0 \
        >"class/$MARKUP/1850.c"
    LC_ALL=C judge grade 1850,1907 class --report report --no-sandbox >/dev/null
}

make_class() {
    mkdir -p class/{dee/src,two,none}
    cp "$ROOT/solutions/hdu1907.c" class/ann.c
    cp "$(mistake hdu1907 plain-nim)" class/张三.C
    cp "$(mistake hdu1907 plain-nim)" class/dee/src/main.c
    cp "$(mistake hdu1907 nim-negated)" class/eve.c
    echo 'int main(void) { return *(volatile int *)0; }' >class/crash.c
    echo 'int main(void) { oops }' >class/typo.c
    touch class/{empty.c,essay.docx,two/a.c,two/b.cpp,.DS_Store}
    ln -s ann.c class/link.c
}

# A compiler that notes, at each call, how many calls are under way.
spy_on_compiler() {
    printf '#!/bin/sh\nmkdir "%s/running.$$"; sleep 0.2; ls -d "%s"/running.* | wc -l >>"%s/calls"\n%s\n' \
        "$PWD" "$PWD" "$PWD" "rmdir \"$PWD/running.\$\$\"; exec ${CC:-cc} \"\$@\"" >spy
    chmod +x spy
    export CC=$PWD/spy
}
