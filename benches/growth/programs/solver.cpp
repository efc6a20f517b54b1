// One function for each class of growth. A comment marks the lines that take its time.
#include <algorithm>
#include <vector>

long long linear(std::vector<int>& a) {
    long long total = 0;
    for (int value : a) {
        for (int round = 0; round < 20; round++) total = (total * 31 + value) % 1000003;  // hot: linear
    }
    return total;
}

long long linearithmic(std::vector<int>& a) {
    std::sort(a.begin(), a.end());  // hot: linearithmic
    return a[a.size() / 2];
}

long long quadratic(std::vector<int>& a) {
    long long total = 0;
    for (int first : a) {
        for (int second : a) total = (total + (first ^ second)) % 1000003;  // hot: quadratic
    }
    return total;
}

long long cubic(std::vector<int>& a) {
    long long total = 0;
    for (int first : a) {
        for (int second : a) {
            for (int third : a) total = (total + (first ^ second ^ third)) % 1000003;  // hot: cubic
        }
    }
    return total;
}

long long exponential(std::vector<int>& a) {
    long long total = 0;
    long long subsets = 1LL << a.size();
    for (long long mask = 0; mask < subsets; mask++) total = (total * 31 + mask) % 1000003;  // hot: exponential
    return total;
}

long long solution(std::vector<int> a) {
    return linear(a);
}
