#!/usr/bin/env bats
# What needs the JVM.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# one_test INPUT OUTPUT
one_test() { mkdir -p tests && echo "$1" >tests/1.in && echo "$2" >tests/1.out; }

@test "Java: a package, a Chinese class name and GBK" {
    needs javac
    one_test 1 2
    iconv -f UTF-8 -t GBK >mine.java <<'JAVA'
package 作业.one; // 取石子
public class 石子 {
    public static void main(String[] words) { System.out.println("石子".length()); }
}
JAVA
    run -0 judge test 1849 mine.java --tests tests
    never_says 'note:'
}

@test "Java gets twice the time, and all the memory for its own data" {
    needs javac
    cat >Main.java <<'JAVA'
public class Main {
    public static void main(String[] words) throws Exception {
        boolean is_modest = System.in.read() == 'm';
        byte[] hoard = new byte[(is_modest ? 30 : 40) << 20];
        while (java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < 14e8)
            java.util.Arrays.fill(hoard, (byte) 1);
        System.out.println(hoard[7]);
    }
}
JAVA
    one_test modest 1
    printf '1\n0\n0\n' >tests/2.in
    run -1 judge test 1849 Main.java --tests tests
    says '1 AC'
    says '2 MLE'
}

@test "Java, Pascal and Python are graded in the sandbox, and their errors name the student's file" {
    needs javac && needs fpc && needs python3 && needs_sandbox
    mkdir class
    cp "$CASES/1849-any-class.java" class/ann.java
    cp "$CASES/1849-right.pas" class/bob.PAS
    printf '%s\n' $'# \262\342\312\324' 'while int(input()):' '    xor = 0' \
        '    for place in input().split(): xor ^= int(place)' \
        '    print("Rabbit Win!" if xor else "Grass Win!")' >class/cy.py
    printf 'begin\n  oops\nend.\n' >class/dee.pas
    printf '\nprint "2"\n' >class/eve.py
    run -0 judge grade 1849 class
    never_says 'no sandbox'
    says 'ann AC'
    says 'bob AC'
    says 'cy AC'
    says 'dee CE'
    says 'dee.pas(2,3)'
    says 'eve CE'
}
