// Takes the place of GCC's header of this name, which Clang's library and Microsoft's lack.
// A precompiled header holds another copy of this file, which `#pragma once` would not recognise.
#ifndef BANRYE_STDCPP_H
#define BANRYE_STDCPP_H
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <ostream>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// Solvers use these two inner functions of GCC's library. Clang's `__gcd` refuses signed numbers.
#ifndef __GLIBCXX__
namespace std {
template <class T> constexpr T banrye_gcd(T a, T b) { return b == 0 ? a : banrye_gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll((unsigned long long)n); }
}  // namespace std
#define __gcd banrye_gcd
#endif
#endif
