// Reads and writes C++ values. It includes no standard header, which would cost time and change
// what the solver sees, so it knows the standard types by their members. It is C++11.
#pragma GCC system_header
#include "wire.h"

namespace banrye {

// Of the overloads that fit a type, the one of the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <banrye_size N> struct Index {};

template <class T> struct Bare { typedef T Type; };
template <class T> struct Bare<const T> : Bare<T> {};
template <class T> struct Bare<T &> : Bare<T> {};
template <class T> struct Bare<T &&> : Bare<T> {};

template <class T> void read(T &value);
template <class T> void write(const T &value);
// Lets `get<0>(tuple)` find std::get.
template <banrye_size N> void get();

// Outranks all else, and keeps a scalar from being converted to fit another overload.
template <class T> struct Exactly : Rank<9> {};

#define BANRYE_SCALAR(T, READ, WRITE)                        \
    inline void take(T &value, Rank<9>) { value = (T)READ; } \
    inline void put(const T &value, Exactly<T>) { WRITE; }
#define BANRYE_INTEGER(T)                                                                  \
    BANRYE_SCALAR(signed T, banrye_read_signed(8 * sizeof(T)), banrye_write_signed(value)) \
    BANRYE_SCALAR(unsigned T, banrye_read_unsigned(8 * sizeof(T)), banrye_write_unsigned(value))
BANRYE_INTEGER(char)
BANRYE_INTEGER(short)
BANRYE_INTEGER(int)
BANRYE_INTEGER(long)
BANRYE_INTEGER(long long)
BANRYE_SCALAR(bool, banrye_read_bool(), banrye_write_word(value ? "true" : "false"))
BANRYE_SCALAR(char, banrye_read_char(0), banrye_write_string(&value, 1))
BANRYE_SCALAR(float, banrye_read_float(), banrye_write_float(value, 1))
BANRYE_SCALAR(double, banrye_read_float(), banrye_write_float(value, 0))
BANRYE_SCALAR(long double, banrye_read_float(), banrye_write_float((double)value, 0))

inline char *read_c_string() {
    banrye_size size;
    return banrye_read_null() ? nullptr : banrye_read_string(&size);
}

inline void write_c_string(const char *text) {
    text ? banrye_write_string(text, __builtin_strlen(text)) : banrye_write_word("null");
}

typedef char *CString;
typedef const char *ConstCString;
BANRYE_SCALAR(CString, read_c_string(), write_c_string(value))
BANRYE_SCALAR(ConstCString, read_c_string(), write_c_string(value))
#undef BANRYE_INTEGER
#undef BANRYE_SCALAR

// Nodes, the solver's own or not. `shapes.hpp` is written for each solver. It has an overload of
// `banrye_shape` for each class of nodes, which fits the types that have its fields.
template <class T> auto new_node(Rank<2>) -> decltype(new T(0)) { return new T(0); }
template <class T> auto new_node(Rank<1>) -> decltype(new T()) { return new T(); }
template <class T> T *new_node(Rank<0>) { return (T *)__builtin_calloc(1, sizeof(T)); }

// One operation on one field. A shape calls the member for that field's kind.
template <class T> struct Access {
    bool writes;
    T *node;
    banrye_size number;

    template <class F> void value(F &field) { writes ? banrye::read(field) : banrye::write(field); }
    template <class F> void link(F &field) { writes ? void(field = node) : void(node = field); }
    template <class F> void links(F &field) {
        if (writes) return field.push_back(node);
        if (number < field.size()) node = field[number];
        number = field.size();
    }
};

template <class T, class Shape> struct Nodes {
    static Access<T> visit(void *node, int field, Access<T> access) {
        Shape::visit((T *)node, field, access);
        return access;
    }
    static void *make() { return new_node<T>(Rank<2>()); }
    static void read_value(void *node, int field) { visit(node, field, {true, nullptr, 0}); }
    static void write_value(void *node, int field) { visit(node, field, {false, nullptr, 0}); }
    static void attach(void *node, int field, void *to) { visit(node, field, {true, (T *)to, 0}); }
    static banrye_size count(void *node, int field) {
        return visit(node, field, {false, nullptr, 0}).number;
    }
    static void *linked(void *node, int field, banrye_size index) {
        return visit(node, field, {false, nullptr, index}).node;
    }
    static banrye_nodes table() {
        return {Shape::name(), Shape::fields(), make, read_value, write_value, attach, count, linked};
    }
};

template <class T, class Node = typename Bare<T>::Type>
auto nodes_of(T *) -> decltype(void(banrye_shape((Node *)0, Rank<16>())), banrye_nodes()) {
    return Nodes<Node, decltype(banrye_shape((Node *)0, Rank<16>()))>::table();
}
template <class T> auto take(T *&node, Rank<8>) -> decltype(void(banrye::nodes_of(node))) {
    const banrye_nodes nodes = banrye::nodes_of(node);
    node = (T *)banrye_read_node(&nodes);
}
template <class T> auto put(T *node, Rank<8>) -> decltype(void(banrye::nodes_of(node))) {
    const banrye_nodes nodes = banrye::nodes_of(node);
    banrye_write_node(&nodes, (void *)node);
}

// NestedInteger
template <class T> auto take(T &nested, Rank<8>) -> decltype(nested.setInteger(0), nested.add(nested)) {
    if (*banrye_peek() != '[') return nested.setInteger((int)banrye_read_signed(32));
    for (banrye_size count = banrye_read_array(); count > 0; count--) {
        T item;
        banrye::read(item);
        nested.add(item);
    }
}
template <class T> auto put(const T &nested, Rank<8>) -> decltype(void(nested.isInteger())) {
    nested.isInteger() ? banrye::write(nested.getInteger()) : banrye::write(nested.getList());
}

// string, then string_view, whose bytes must stay.
template <class T> auto take(T &text, Rank<7>) -> decltype(void(text.append(ConstCString(), 0))) {
    banrye_size size;
    char *bytes = banrye_read_string(&size);
    text.append(bytes, size);
    __builtin_free(bytes);
}
template <class T> auto take(T &text, Rank<6>) -> decltype(void(text.compare(ConstCString()))) {
    banrye_size size;
    const char *bytes = banrye_read_string(&size);
    text = T(bytes, size);
}
template <class T> auto put(const T &text, Rank<6>) -> decltype(void(text.compare(ConstCString()))) {
    banrye_write_string(text.data(), text.size());
}

// optional
template <class T> auto take(T &maybe, Rank<5>) -> decltype(void(maybe.has_value())) {
    if (!banrye_read_null()) banrye::read(maybe.emplace());
}
template <class T> auto put(const T &maybe, Rank<5>) -> decltype(void(maybe.has_value())) {
    maybe ? banrye::write(*maybe) : banrye_write_word("null");
}

template <class T, class = typename T::key_type> void put(const T &, Rank<4>) {
    banrye_refuse("set\tvector");
}

// vector, deque and list, then array.
template <class T> auto reserve(T &items, banrye_size count, Rank<1>) -> decltype(items.reserve(0)) {
    items.reserve(count);
}
template <class T> void reserve(T &, banrye_size, Rank<0>) {}

template <class T> auto take(T &items, Rank<4>) -> decltype(items.pop_back()) {
    banrye_size count = banrye_read_array();
    banrye::reserve(items, count, Rank<1>());
    for (; count > 0; count--) {
        typedef typename T::value_type Item;
        Item item = Item();
        banrye::read(item);
        items.push_back(static_cast<Item &&>(item));
    }
}
template <class T> auto take(T &items, Rank<3>) -> decltype(items.fill(items[0])) {
    banrye_read_tuple(items.size());
    for (auto &item : items) banrye::read(item);
}
template <class T> auto put(const T &items, Rank<3>) -> decltype(void(items.begin())) {
    banrye_open_array();
    for (auto item = items.begin(); item != items.end(); ++item) {
        banrye::write<typename T::value_type>(*item);
    }
    banrye_close_array();
}

// pair and tuple
template <class T> void read_fields(T &, Index<0>) {}
template <class T, banrye_size N> void read_fields(T &tuple, Index<N>) {
    read_fields(tuple, Index<N - 1>());
    banrye::read(get<N - 1>(tuple));
}
template <class T> void write_fields(const T &, Index<0>) {}
template <class T, banrye_size N> void write_fields(const T &tuple, Index<N>) {
    write_fields(tuple, Index<N - 1>());
    banrye::write(get<N - 1>(tuple));
}

template <template <class...> class T, class... Fields>
auto take(T<Fields...> &tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
    banrye_read_tuple(sizeof...(Fields));
    read_fields(tuple, Index<sizeof...(Fields)>());
}
template <template <class...> class T, class... Fields>
auto put(const T<Fields...> &tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
    banrye_open_array();
    write_fields(tuple, Index<sizeof...(Fields)>());
    banrye_close_array();
}

template <class T> void take(T &, Rank<0>) { banrye_misfit("other"); }
template <class T> void put(const T &, Rank<0>) {
    banrye_refuse("unreadable");
}

template <class T> void read(T &value) { banrye::take(value, Rank<9>()); }
template <class T> void write(const T &value) { banrye::put(value, Exactly<T>()); }

}  // namespace banrye
