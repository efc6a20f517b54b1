// Stands in for C++23's lambdas that take themselves, `[&](this auto &&self, ...)`, where the
// compiler is too old for them.
#pragma GCC system_header
#ifdef __cpp_explicit_this_parameter
#define BANRYE_THIS this
#define BANRYE_RECURSIVE
#else
#define BANRYE_THIS
#define BANRYE_RECURSIVE banrye::recursive

namespace banrye {

// What the lambda gets as its first argument.
template <class F> struct Self {
    F &lambda;

    template <class... A>
    auto operator()(A &&...values) const -> decltype(lambda(*this, static_cast<A &&>(values)...)) {
        return lambda(*this, static_cast<A &&>(values)...);
    }
};

// It is not `Self`, so that a lambda can call itself before its result's type is known here.
template <class F> struct Recursive {
    mutable F lambda;

    template <class... A> decltype(auto) operator()(A &&...values) const {
        const Self<F> self{lambda};
        return lambda(self, static_cast<A &&>(values)...);
    }
};

template <class F> Recursive<F> recursive(F lambda) { return {static_cast<F &&>(lambda)}; }

}  // namespace banrye
#endif
