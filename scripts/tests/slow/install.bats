#!/usr/bin/env bats
# make install and make dist.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

teardown() { chmod -R u+w "$BATS_TEST_TMPDIR"; }

# Root may write anywhere, so root hands over to nobody where it can.
as_ordinary_user() {
    if [ "$(id -u)" -eq 0 ] && command -v setpriv >/dev/null; then
        for folder in "$BATS_RUN_TMPDIR" "$BATS_RUN_TMPDIR/test" "$BATS_TEST_TMPDIR"; do chmod a+x "$folder"; done
        chmod a+rwx . "$TMPDIR"
        "$(PATH=/usr/bin:$PATH command -v setpriv)" --reuid=65534 --regid=65534 --clear-groups "$@"
    else
        "$@"
    fi
}

@test "every subcommand works from a read-only install, with the checkout gone" {
    copy_built_project checkout
    (umask 077 && make -s -C checkout install "PREFIX=$PWD/my prefix")
    rm -r checkout
    chmod -R a-w 'my prefix'
    mkdir class
    cp "$(mistake hdu1907 plain-nim)" class/ann.c
    installed() { as_ordinary_user 'my prefix/bin/judge' "$@" </dev/null; }
    for call in list 'show 1907 --lesson' 'test 1517' 'explain 2176 3 6 9' 'table 1851' 'play 1907' 'quiz 1849' \
        'export 1907 --format icpc --out icpc' 'export 1907 --format fps --out fps.xml' --version \
        'new own --game octal:0.07' 'test own' 'export own --format icpc --out own-icpc' 'table --game wythoff'; do
        # shellcheck disable=SC2086
        run -0 installed $call
    done
    run -1 installed stress 1907 class/ann.c
    says 'known mistake, plain-nim'
    run -0 installed grade 1907 class --csv marks.csv
    says '1 plain-nim'
}

@test "DESTDIR stages an install, and uninstall takes just that away" {
    copy_built_project checkout
    mkdir -p stage/opt/bin
    touch stage/opt/bin/other
    make -s -C checkout install "DESTDIR=$PWD/stage" PREFIX=/opt
    run -0 stage/opt/bin/judge explain 1517 162
    make -s -C checkout uninstall "DESTDIR=$PWD/stage" PREFIX=/opt
    same "$(find stage ! -type d)" stage/opt/bin/other
    mkdir -p stage/opt/lib/nim-judge/problems/mine
    touch stage/opt/lib/nim-judge/problems/mine/problem.conf
    make -s -C checkout install "DESTDIR=$PWD/stage" PREFIX=/opt
    make -s -C checkout uninstall "DESTDIR=$PWD/stage" PREFIX=/opt
    same "$(find stage/opt/lib ! -type d)" stage/opt/lib/nim-judge/problems/mine/problem.conf
}

@test "the tarball has one top folder with all the sources, and judges and installs without git" {
    copy_project checkout
    make -s -C checkout dist
    mkdir unpacked
    tar -xzf checkout/build/*.tar.gz -C unpacked
    same "$(ls -A unpacked)" "nim-$(judge --version | tr ' ' -)"
    for part in Makefile README.md problems scripts solutions testdata; do diff -r "checkout/$part" unpacked/*/"$part"; done
    mkdir "$(echo unpacked/*)/build" && cp -R "$ROOT/build/obj" unpacked/*/build/ # clone.bats has a clean build
    run -0 make -C unpacked/* --no-print-directory judge
    verdict_is AC
    make -s -C unpacked/* install "PREFIX=$PWD/prefix"
    run -0 prefix/bin/judge test 1907
}
