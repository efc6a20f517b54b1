#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    long long reach;
    std::cin >> n >> reach;
    std::vector<long long> houses(n);
    for (auto &house : houses) std::cin >> house;
    std::sort(houses.begin(), houses.end());

    int lanterns = 0;
    for (auto dark = houses.begin(); dark != houses.end(); ++lanterns) {
        auto lantern = std::upper_bound(dark, houses.end(), *dark + reach) - 1;
        dark = std::upper_bound(lantern, houses.end(), *lantern + reach);
    }
    std::cout << lanterns << '\n';
}
