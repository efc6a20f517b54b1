// Calls a C++ function. This comes before the solver, out of the reach of its macros.
#pragma GCC system_header
#include "values.hpp"

extern "C" void banrye_call();

namespace banrye {

template <class... T> struct Types {};

template <class R, class... P> Types<P...> banrye_parameters(R (*)(P...));
template <class R, class C, class... P> Types<P...> banrye_parameters(R (C::*)(P...));
template <class R, class C, class... P> Types<P...> banrye_parameters(R (C::*)(P...) const);

// A function that returns nothing is judged on its first argument.
template <class Entry, class First, class... Rest>
void finish(Types<void>, First &&first, Rest &&...rest) {
    Entry::banrye_run(first, static_cast<Rest &&>(rest)...);
    banrye_end_call(&first);
    banrye::write(first);
}
template <class Entry> void finish(Types<void>) {
    Entry::banrye_run();
    banrye_end_call(nullptr);
    banrye_write_word("null");
}
#ifdef BANRYE_RETURNS_LENGTH
template <class Entry, class Result, class First, class... Rest>
void finish(Types<Result>, First &&first, Rest &&...rest) {
    const auto &length = Entry::banrye_run(first, static_cast<Rest &&>(rest)...);
    banrye_end_call(&length);
    banrye_open_array();
    banrye::write(length);
    banrye::write(first);
    banrye_close_array();
}
#endif
template <class Entry, class Result, class... Arguments>
void finish(Types<Result>, Arguments &&...arguments) {
    const auto &result = Entry::banrye_run(static_cast<Arguments &&>(arguments)...);
    banrye_end_call(&result);
    banrye::write(result);
}

// Reads one argument after another, and carries along those that are done.
template <class Entry, class... Done> void gather(Types<>, const char *const *, Done &&...done) {
    typedef decltype(Entry::banrye_run(static_cast<Done &&>(done)...)) Result;
    if (!banrye_start_call()) return;
    banrye::finish<Entry>(Types<Result>(), static_cast<Done &&>(done)...);
}
template <class Entry, class Next, class... Rest, class... Done>
void gather(Types<Next, Rest...>, const char *const *names, Done &&...done) {
    typedef typename Bare<Next>::Type Value;
    Value value = Value();
    banrye_argument(*names);
    banrye::read(value);
    banrye::gather<Entry>(Types<Rest...>(), names + 1, static_cast<Done &&>(done)...,
                          static_cast<Next &&>(value));
}

template <class Entry, class... P> void banrye_start(Types<P...> types, const char *const *names) {
    if (banrye_takes(sizeof...(P), 0)) banrye::gather<Entry>(types, names);
}

}  // namespace banrye

#include "classes.hpp"

// Defines a type whose `banrye_run` calls `callee`.
#define BANRYE_CALLEE(type, callee)                                                       \
    struct type {                                                                         \
        template <class... banrye_types>                                                  \
        static auto banrye_run(banrye_types &&...banrye_values)                           \
            -> decltype(callee(static_cast<banrye_types &&>(banrye_values)...)) {         \
            return callee(static_cast<banrye_types &&>(banrye_values)...);                \
        }                                                                                 \
    };

// The one line that is added after the solver. `pointer` has the parameters of `callee`.
#define BANRYE_ENTRY(callee, pointer, ...)                                                \
    BANRYE_CALLEE(banrye_entry, callee)                                                   \
    void banrye_call() {                                                                  \
        const char *const banrye_names[] = {__VA_ARGS__};                                 \
        typedef decltype(banrye::banrye_parameters(pointer)) banrye_list;                 \
        banrye::banrye_start<banrye_entry>(banrye_list(), banrye_names);                  \
    }
