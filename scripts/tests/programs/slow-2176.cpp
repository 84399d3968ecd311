// Right, and as slow as students write it: cin, and endl after every line.
#include <iostream>
#include <vector>

int main() {
    size_t count = 0;
    while (std::cin >> count && count != 0) {
        std::vector<int> piles(count);
        int sum = 0;
        for (int &pile : piles) {
            std::cin >> pile;
            sum ^= pile;
        }
        std::cout << (sum != 0 ? "Yes" : "No") << std::endl;
        for (int pile : piles)
            if ((pile ^ sum) < pile) std::cout << pile << " " << (pile ^ sum) << std::endl;
    }
}
