// For compilers that lack GCC's header of this name. The compiler's own is found first.
// The lines that include the standard headers are put above this text.

// GCC's library has these for signed numbers, and solutions use them.
#ifdef _LIBCPP_VERSION
namespace std {
inline int __gcd(int a, int b) { return b ? __gcd(b, a % b) : a; }
inline long __gcd(long a, long b) { return b ? __gcd(b, a % b) : a; }
inline long long __gcd(long long a, long long b) { return b ? __gcd(b, a % b) : a; }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif
