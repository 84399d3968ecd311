// Right, and slow: a memoised search of every product below n.
#include <iostream>
#include <map>

static bool wins(long long product, long long n, std::map<long long, bool> &memo) {
    if (product >= n) return false;
    if (memo.count(product) != 0) return memo[product];
    bool result = false;
    for (int factor = 2; factor <= 9; factor++) result |= !wins(product * factor, n, memo);
    return memo[product] = result;
}

int main() {
    long long n = 0;
    while (std::cin >> n) {
        std::map<long long, bool> memo;
        std::cout << (wins(1, n, memo) ? "Stan wins." : "Ollie wins.") << std::endl;
    }
}
