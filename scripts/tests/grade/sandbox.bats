#!/usr/bin/env bats
# The sandbox of judge grade, and what its programs share.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

column() { cut -d , -f "$1" "$2" | tr -d '\r' | tail -n +2 | tr '\n' ' '; }

teardown() { [ -z "${neighbour-}" ] || kill "$neighbour"; }

# install_in DIR: as little of the project as grading takes.
install_in() {
    mkdir -p "$1"/{problems,solutions}
    (cd "$ROOT" && tar -cf - build/bin/judge scripts/{messages,hdu,templates,languages.conf}) | tar -xf - -C "$1"
}

needs_landlock() {
    IFS=.- read -r major minor _ <<<"$(uname -r)"
    [[ $(uname) = Linux && $((major * 100 + minor)) -ge 602 ]] || skip 'Landlock needs Linux 6.2'
}

# with_each_sandbox COMMAND...
with_each_sandbox() {
    needs_sandbox
    "$@"
    needs_landlock
    break_bubblewrap
    "$@"
}

# A problem with two tests, to which the answer is "done".
make_problem() { mkdir -p "$1" && touch "$1"/{1,2}.in && echo 'done' | tee "$1/1.out" >"$1/2.out"; }

# after_deed 'C': a right program that does this first.
after_deed() {
    printf '#include <%s.h>\n' stdio stdlib string unistd
    echo "int main(void) { $1 puts(\"done\"); return 0; }"
}

# with_deed NAME 'C': hands that in for the problem `tiny`.
with_deed() { make_problem tiny && mkdir -p class && after_deed "$2" >"class/$1.c"; }

# hand_in NAME 'C': the same in a header, so that no repair is tried on it.
hand_in() {
    mkdir -p "class/$1"
    after_deed "$2" | sed 's/int main/static int deed/' >"class/$1/deed.h"
    printf '#include "deed.h"\nint main(void) { return deed(); }\n' >"class/$1/tiny.c"
}

@test "no sandbox lets a program reach our files, environment, processes or sockets" {
    # usr stands for /usr: it may be read, but the project, a problem and the class lie in it.
    needs_sandbox
    here=$(pwd -P)
    install_in usr/copy
    echo "reads = $here/usr" >>usr/copy/scripts/languages.conf
    make_problem usr/own
    make_problem usr/tiny
    mkdir -p usr/class/{ann,bob}
    echo 'int secret;' | tee usr/open >secret.h
    printf '#define %s "%s"\n' HERE "$here" SOCKET "judge-test-$$" \
        ANSWER "$ROOT/testdata/hdu1907/00-sample.out" >names.h
    "${CC:-cc}" -DNEIGHBOUR -include names.h "$PROGRAMS/spy.c" -o neighbour
    ./neighbour 3>&- &
    neighbour=$!
    eventually test -e listening
    { echo "#include \"$here/secret.h\"" && after_deed ''; } >usr/class/bob/tiny.c
    reaches() {
        { cat names.h && echo "#define PROCESS \"$neighbour\"" && cat "$PROGRAMS/spy.c" &&
            after_deed "if (reached() != $1 || !can_read(HERE \"/usr/open\")) return 1;"; } >usr/class/ann/tiny.c
        SECRET=x run -0 usr/copy/build/bin/judge grade usr/own,usr/tiny usr/class "${@:2}" 9<secret.h
        says 'ann NA AC'
    }
    is_confined() {
        reaches 0 --report report
        says 'bob NA CE'
        never_says sandbox
        [ ! -e planted ]
        run -1 grep 'not confined' report/index.html
    }
    with_each_sandbox is_confined
    reaches 15 --no-sandbox --report report
    says 'nothing is isolated'
    grep -q 'not confined' report/index.html
}

@test "bubblewrap gives a network of its own" {
    needs_sandbox
    with_deed spy "char net[99] = \"\"; if (readlink(\"/proc/self/ns/net\", net, 98) < 0 ||
        strcmp(net, \"$(readlink /proc/self/ns/net)\") == 0) exit(1);"
    run -0 judge grade tiny class
    says 'spy AC'
}

@test "in a sandbox, no file survives into the next run, and a run may start 63 more processes" {
    name=judge-test-$$
    with_deed litter "const char *places[] = {\"$name\", \"/tmp/$name\", \"/dev/shm/$name\", \"/dev/$name\", \"/$name\"};
        int i; for (i = 0; i < 5; i++) if (fopen(places[i], \"r\")) exit(1);
        for (i = 0; i < 5; i++) if (!fopen(places[i], \"w\") && i == 0) exit(2);"
    # It asks for a fixed number, and fails unless it gets just so many. That holds for root too.
    with_deed capped 'int got = 0, i, child;
        for (i = 0; i < 80; i++) { if ((child = fork()) == 0) _exit(0); got += child > 0; }
        if (got != 63) exit(1);'
    both_pass() { run -0 judge grade tiny class && says '2 submissions: 2 AC'; }
    with_each_sandbox both_pass
}

@test "in a sandbox, a child's memory counts even if it starts a session of its own" {
    make_problem tiny
    hand_in ann 'static volatile char big[40 << 20]; int i;
        if (fork() == 0) { setsid(); for (i = 0; i < 40 << 20; i += 999) big[i] = 1; } pause();'
    printf '%s\n' 'memory_limit_mb = 32' 'time_limit_ms = 400' >tiny/problem.conf
    is_counted() { run -0 judge grade tiny class && says 'ann MLE'; }
    with_each_sandbox is_counted
}

@test "in a sandbox a run may write 64 MB in all" {
    # Reserving the room counts the same, and is quick.
    fill='int i, posix_fallocate(int, long, long); char name[] = "a"; for (i = 0; i < files; i++, ++*name)
        posix_fallocate(fileno(fopen(name, "w")), 0, 15 << 20)'
    make_problem tiny
    hand_in few "int files = 4; $fill;"
    hand_in many "int files = 5; $fill;"
    hand_in nameless "int files = 5; $fill, remove(name); sleep(9);"
    is_capped() {
        run -0 judge grade tiny class --csv marks.csv
        same "$(column 1,2 marks.csv)" 'few,AC many,OLE nameless,OLE '
    }
    with_each_sandbox is_capped
}

@test "a program can read the cache's headers, and can neither read its builds nor write to it" {
    export XDG_CACHE_HOME=$PWD/cache
    cache=$XDG_CACHE_HOME/nim-judge
    mkdir -p "$cache"/{builds,headers}
    chmod 700 "$cache"
    touch "$cache"/{builds,headers}/old
    with_deed ann "
        if (!fopen(\"$cache/headers/old\", \"r\") || fopen(\"$cache/builds/old\", \"r\")) return 1;
        if (fopen(\"$cache/headers/old\", \"w\") || fopen(\"$cache/headers/new\", \"w\")) return 2;
        if (fopen(\"$cache/builds/new\", \"w\") || fopen(\"../../shared/hdu/hdu.h\", \"w\")) return 3;"
    passes() {
        run -0 judge grade tiny class
        says '1 AC'
    }
    with_each_sandbox passes
}

@test "with no sandbox that holds a probe, grade asks on a terminal and refuses elsewhere" {
    [ "$(uname)" = Linux ] || skip 'this takes the sandboxes of Linux away'
    "${CC:-cc}" "$PROGRAMS/no-landlock.c" -o no-landlock || skip 'no headers of Linux'
    with_deed ann "fopen(\"$PWD/ran\", \"w\");"
    call="./no-landlock $(printf %q "$ROOT/build/bin/judge") grade tiny class"
    # The second one starts the runner, and confines nothing.
    for bwrap in 'exit 1' "exec '$ROOT/build/bin/judge' --runner . bwrap"; do
        break_bubblewrap "$bwrap"
        run -2 bash -c "$call" <<<y
        says 'add --no-sandbox'
    done
    needs script
    run -2 script -qec "$call" /dev/null <<<''
    says 'Run them all the same?'
    [ ! -e ran ]
    run -0 script -qec "$call" /dev/null <<<y
    says 'nothing is isolated'
    [ -e ran ]
}

@test "a compiler that a sandbox cannot see is named, and the advice works" {
    with_deed ann ''
    mkdir tools
    printf '#!/bin/sh\nexec cc "$@"\n' >tools/cc
    chmod +x tools/cc
    install_in copy
    echo "reads = $PWD/tools" >>copy/scripts/languages.conf
    is_named() {
        XDG_CACHE_HOME=$(mktemp -d "$PWD/cache.XXXXXX") # a kept build would need no compiler
        CC=$PWD/tools/cc run -2 judge grade tiny class
        says "the sandbox cannot see the compiler $(pwd -P)/tools/cc"
        CC=$PWD/tools/cc run -0 copy/build/bin/judge grade tiny class
        says 'ann AC'
    }
    with_each_sandbox is_named
}
