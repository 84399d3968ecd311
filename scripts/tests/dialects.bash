# shellcheck shell=bash
# Learners' programs, each of which must get the same verdict with every compiler.

# A row is a verdict, a file's name, the headers, and the rest of the source. The right output is 2.
dialects() {
    cat <<'ROWS'
AC|oldc.c|stdio.h|main() { int *p = 1; show(strlen("ab")); return; }\nvoid show(n) { printf("%d\\n", n); }
AC|noheader.c|stdio.h|int main() { int *volatile p = (int *)malloc(1 << 20); *p = 2; printf("%d\\n", *p); }
AC|inlined.c|stdio.h|extern inline int two(void) { return 2; }\nvoid main() { int (*volatile f)(void) = two; printf("%d\\n", f()); }
AC|microsoft.c|conio.h stdio.h stdlib.h string.h|int main() { char s[9]; __int64 n; scanf_s("%I64d", &n); puts(strrev(itoa(max(n, 2), s, 10))); getch(); }
AC|ownmax.c|stdio.h|int itoa;\nint max(int a, int b) { return a > b ? a : b; }\nint main() { printf_s("%d\\n", max(2, itoa)); }
AC|unixnames.c|math.h stdio.h stdlib.h string.h|int x1, y1 = 1, index[2], wait;\nvoid mergesort(int n) {}\nint heapsort(void) { return 1; }\nint main() { printf("%d\\n", y1 + heapsort()); }
CE|undefined.c|stdio.h|int main() { printf("%d\\n", solve()); }
CE|takenname.c|math.h stdio.h|int pow = 2;\nint main() { printf("%d\\n", pow); }
AC|nullstream.cpp|iostream utility|int main() { auto int n; if ((std::cin >> n) != NULL) std::cout << std::make_pair<int, int>(n, 2).second << "\\n"; }
AC|notype.cpp|cstdio|main() { int n = getchar(), a[n] = {0}, b[n][n] = {}, two = 2; printf("%d\\n", a[n - 1] + b[n - 1][n - 1] + two); }
AC|narrowing.cpp|cstdio|#define D "d"\nint main() { register double x = getchar() ? 2 : 0; int a[] = {x}; printf("%"D"\\n", a[0]); }
AC|stdnames.cpp|iostream|using namespace std;\nint hash[100], next[9], count = 2;\nint main() { cout << hash[1] + next[1] + count << endl; }
AC|bitsnames.cpp|bits/stdc++.h|using namespace std;\nint rank[9], y1;\nint main() { cout << __gcd(4, 6) + __lg(1) + rank[y1] << endl; }
AC|gcd.cpp|algorithm cstdio|int main() { printf("%d\\n", std::__gcd(4, 6)); }
AC|ownint64.cpp|iostream|typedef long long int64_t;\nint main() { int64_t two = 2; std::cout << two << "\\n"; }
AC|implied.cpp|cstdio|int main() { printf("%d\\n", (int)sqrt(strlen("four"))); }
AC|visual.cpp|stdafx.h windows.h|int _tmain() { char s[9]; strcpy_s(s, "2"); puts(s); system("pause"); }
CE|mixedmax.cpp|algorithm|using namespace std;\nint main() { return max(1, 2LL); }
ROWS
}

# The programs go in `class`, and their verdicts in `expected`.
write_dialects() {
    local verdict name headers code header
    tiny_problem 1 2
    mkdir class
    while IFS='|' read -r verdict name headers code; do
        for header in $headers; do echo "#include <$header>"; done >"class/$name"
        printf '%b\n' "$code" >>"class/$name"
        echo "${name%.*},$verdict"
    done < <(dialects) | sort >expected
}

# judges_dialects_alike JUDGE
judges_dialects_alike() {
    write_dialects
    without_cache "$@" grade tiny class --no-sandbox --csv marks.csv
    diff expected <(tail -n +2 marks.csv | cut -d , -f 1,2 | sort) || fail "$(cat marks.csv)"
}
