#!/usr/bin/env bats
# judge grade: reading zips, and refusing them
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers
load ../homework

@test "stored, deflated, zip64 and nested entries are read, and no name reaches the disk" {
    add_entry 'nim\main.cpp.txt' "$(plain 1907)"
    gzip <"$ROOT/build/bin/judge" | head -c 90000 >noise # deflate stores this as it is
    METHOD=0 add_entry nim.exe noise
    end_zip dee.zip
    METHOD=0 add_entry week/ann.c "$(plain 1907)"
    WIDE=1 add_entry week/bob/src/main.c "$(plain 1907)"
    add_entry ../../week/cy.c "$(plain 1907)"
    add_entry /week/dee.zip dee.zip
    add_entry __MACOSX/week/._ann.c noise
    add_entry week/eve/ /dev/null
    WIDE=1 end_zip week.zip
    run -0 grade 1907 week.zip
    same "$(column 1,2 marks.csv)" 'ann,AC bob,AC cy,AC dee,AC eve,NA '
    same "$(find "$BATS_TEST_TMPDIR" -name week -o -name cy.c)" ''
    nothing_is_left
}

@test "a zip's names may be UTF-8, GBK or in the Unicode field" {
    add_entry $'\325\305\310\375\\a.c' /dev/null
    add_entry $'\321\247\317\260/a.c' /dev/null # valid UTF-8 too
    add_entry $'\315\365\225\134.c' /dev/null   # ends in the byte of a backslash
    FLAGS=2048 add_entry 李四.c /dev/null
    FLAGS=2048 add_entry Иван.c /dev/null
    printf '??.c' >name
    { bytes 2 0x7075 13 && bytes 1 1 && crc_of name && printf 赵六.c; } >extra
    EXTRA=extra add_entry '??.c' /dev/null
    EXTRA=extra add_entry renamed.c /dev/null
    end_zip week.zip
    run -0 grade 1907 week.zip
    same "$(column 1 marks.csv)" 'renamed Иван 学习 张三 李四 王昞 赵六 '
    add_entry 李四.c /dev/null && add_entry José.c /dev/null && end_zip unflagged.zip
    run -0 judge grade 1907 unflagged.zip
    says '李四 CE'
    says 'José CE'
}

@test "a class's zip that cannot be read is refused, with what to do" {
    add_entry main.c /dev/null && end_zip ann.zip
    METHOD=0 add_entry ann.zip ann.zip && end_zip week.zip
    head -c $(($(size_of week.zip) - 30)) week.zip >cut.zip # ann's own end record is still there
    FLAGS=1 add_entry ann.c /dev/null && end_zip locked.zip
    printf 'Rar!\32\7\0' >rar.zip
    printf '7z\274\257\47\34' >week.7z
    echo '<html>Please log in</html>' >page.zip
    for case in 'cut.zip:download it again' 'locked.zip:with its password' 'rar.zip:unpack it' \
        'week.7z:unpack it' 'page.zip:not a zip'; do
        run -2 grade 1907 "${case%%:*}"
        says "judge: ${case%%:*}: "
        says "${case#*:}"
    done
    [ ! -e marks.csv ]
}

@test "a student's bad zip costs that row alone, and a bomb is not unpacked" {
    mkdir class
    FLAGS=1 add_entry a.c /dev/null && end_zip class/locked.zip
    CRC_FILE=/dev/null add_entry a.c "$(plain 1907)" && end_zip class/crc.zip
    METHOD=14 add_entry a.c /dev/null && end_zip class/lzma.zip
    SIZE=10 add_entry a.c "$(plain 1907)" && end_zip class/liar.zip
    SIZE=4000000000 add_entry a.c /dev/null && end_zip class/long.zip
    for name in a b; do SIZE=400000000 add_entry $name.zip /dev/null; done
    end_zip class/bomb.zip
    add_entry a.c /dev/null && end_zip class/deep.zip
    for _ in 1 2 3 4; do add_entry in.zip class/deep.zip && end_zip class/deep.zip; done
    add_entry a.c /dev/null
    for _ in $(seq 16); do cat directory.part directory.part >twice && mv twice directory.part; done
    end_zip class/many.zip
    touch class/{ann.c,other.rar}
    run -0 grade 1907 class
    says 'ann CE'
    says 'bomb NA bomb.zip: the zip unpacks to more than the limit of 512 MB'
    says 'crc NA a.c: damaged in the zip'
    says 'deep NA in.zip/in.zip/in.zip/in.zip: zips are nested deeper'
    says 'liar NA a.c: damaged'
    says 'locked NA locked.zip: the zip is encrypted'
    says 'long NA a.c: over 4 MB'
    says 'lzma NA a.c: packed by a method other than Deflate'
    says 'many NA many.zip: the zip has more entries than the limit of 50000'
    says 'other NA other.rar: only zips are read'
}

@test "damage in the class's own zip is no student's mark" {
    CRC_FILE=/dev/null add_entry ann/1850.c "$(plain 1850)"
    add_entry bob/1850.c /dev/null
    end_zip week.zip
    run -2 grade 1850,2176 week.zip
    same "$(column 1-3 marks.csv)" 'ann,ERR,NA bob,CE,NA '
}
