/* Stands in for GCC's header of this name where the C++ library has none, as on macOS. */
#ifndef HDU_BITS_STDCXX_H
#define HDU_BITS_STDCXX_H
#include <algorithm>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <typeinfo>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201103L
#include <array>
#include <chrono>
#include <cinttypes>
#include <cstdint>
#include <forward_list>
#include <future>
#include <mutex>
#include <random>
#include <regex>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#define HDU_CONSTEXPR constexpr
#else
#define HDU_CONSTEXPR
#endif

/* Two inner functions of GCC's library that contestants use. They get other names, since some
 * versions of libc++ have a __gcd of their own, for unsigned numbers only. */
namespace std {
template <class Number> Number hdu_gcd(Number a, Number b) {
    return b ? hdu_gcd(b, Number(a % b)) : a;
}
template <class Number> HDU_CONSTEXPR Number hdu_lg(Number n) { return 63 - __builtin_clzll(n); }
} // namespace std
#define __gcd hdu_gcd
#define __lg hdu_lg
#endif
