// Calls a C++ class. All arguments are read first, so that reading is no part of the solver's time.
#pragma GCC system_header

namespace banrye {

template <class Class> Class *&object() {
    static Class *made;
    return made;
}
template <class Class, class... Arguments> void construct(Arguments &&...arguments) {
    banrye::object<Class>() = new Class(static_cast<Arguments &&>(arguments)...);
}

template <class Entry, class... Arguments>
void answer(Types<void>, Rank<1>, Arguments &&...arguments) {
    Entry::banrye_run(static_cast<Arguments &&>(arguments)...);
    banrye_write_word("null");
}
template <class Entry, class Result, class... Arguments>
void answer(Types<Result>, Rank<0>, Arguments &&...arguments) {
    banrye::write(Entry::banrye_run(static_cast<Arguments &&>(arguments)...));
}

// The arguments of one call.
template <class... P> struct Held {
    void read(const char *const *) {}
    template <class Entry, class... Done> void run(Done &&...done) {
        typedef decltype(Entry::banrye_run(static_cast<Done &&>(done)...)) Result;
        banrye::answer<Entry>(Types<Result>(), Rank<1>(), static_cast<Done &&>(done)...);
    }
};
template <class First, class... Rest> struct Held<First, Rest...> {
    typename Bare<First>::Type first;
    Held<Rest...> rest;

    void read(const char *const *names) {
        banrye_argument(*names);
        banrye::read(first);
        rest.read(names + 1);
    }
    template <class Entry, class... Done> void run(Done &&...done) {
        rest.template run<Entry>(static_cast<Done &&>(done)..., static_cast<First &&>(first));
    }
};

struct Step {
    Step *next;
    virtual void run() = 0;
};
template <class Entry, class... P> struct StepOf : Step {
    Held<P...> held;
    void run() override { held.template run<Entry>(); }
};

// Takes the call if it is to this method. The constructor has no name.
template <class Entry, class... P>
Step *banrye_step(const char *name, void (*)(P...), const char *const *names) {
    if (name ? !banrye_is_call(name, sizeof...(P)) : banrye_count(banrye_peek()) != sizeof...(P)) {
        return nullptr;
    }
    if (!name) banrye_read_array();
    StepOf<Entry, P...> *step = new StepOf<Entry, P...>();
    step->held.read(names);
    return step;
}

inline void banrye_run_class(Step *(*read_constructor)(), Step *(*read_method)()) {
    Step *first = nullptr, **end = &first;
    for (banrye_size left = banrye_read_array(); left > 0; left--, end = &(*end)->next) {
        *end = first ? read_method() : read_constructor();
        if (!*end) return banrye_misfit("other");
    }
    if (!banrye_start_call()) return;
    banrye_open_array();
    for (Step *step = first; step; step = step->next) step->run();
    banrye_close_array();
    banrye_end_call(first);
}

}  // namespace banrye

// Defines `reader`, which takes a call to `callee`. `pointer` has its parameters.
#define BANRYE_METHOD(reader, name, callee, pointer, ...)                  \
    BANRYE_CALLEE(reader##_entry, callee)                                  \
    static banrye::Step *reader() {                                        \
        static const char *const banrye_names[] = {__VA_ARGS__};           \
        return banrye::banrye_step<reader##_entry>(name, pointer, banrye_names); \
    }
