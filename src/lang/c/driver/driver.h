/* What the call that is added after a C solver is made of. This comes before the solver, out of
 * the reach of its macros. */
#pragma GCC system_header
#include "wire.h"

enum banrye_kind {
    BANRYE_SIGNED,
    BANRYE_UNSIGNED,
    BANRYE_FLOAT,
    BANRYE_BOOL,
    BANRYE_CHAR,
    BANRYE_LIST,
    BANRYE_TREE,
    BANRYE_UNKNOWN
};

/* The type of what lies below all levels of an array. */
struct banrye_item {
    enum banrye_kind kind;
    banrye_size size;
    const struct banrye_nodes *nodes;
};

/* The compiler is asked, so that typedefs and macros are seen through. */
#define BANRYE_SCALAR(T)                                                                      \
    (struct banrye_item) {                                                                    \
        _Generic((T *)0, signed char *: BANRYE_SIGNED, short *: BANRYE_SIGNED,                \
                 signed *: BANRYE_SIGNED, long *: BANRYE_SIGNED, long long *: BANRYE_SIGNED,  \
                 unsigned char *: BANRYE_UNSIGNED, unsigned short *: BANRYE_UNSIGNED,         \
                 unsigned *: BANRYE_UNSIGNED, unsigned long *: BANRYE_UNSIGNED,               \
                 unsigned long long *: BANRYE_UNSIGNED, float *: BANRYE_FLOAT,                \
                 double *: BANRYE_FLOAT, long double *: BANRYE_FLOAT, _Bool *: BANRYE_BOOL,   \
                 char *: BANRYE_CHAR, default: BANRYE_UNKNOWN),                               \
            sizeof(T), 0                                                                      \
    }

/* Defines `name` as the item for pointers to the node type T. */
#define BANRYE_NODES(name, kind, T, first, second)                                            \
    static void *name##_make(void) {                                                          \
        T *banrye_node = __builtin_calloc(1, sizeof(T));                                      \
        banrye_read_item(&banrye_node->val, BANRYE_SCALAR(__typeof__(banrye_node->val)));     \
        return banrye_node;                                                                   \
    }                                                                                         \
    static void name##_attach(void *banrye_node, signed banrye_side, void *banrye_child) {    \
        *(banrye_side ? &((T *)banrye_node)->second : &((T *)banrye_node)->first) =           \
            banrye_child;                                                                     \
    }                                                                                         \
    static void *name##_child(void *banrye_node, signed banrye_side) {                        \
        return banrye_side ? ((T *)banrye_node)->second : ((T *)banrye_node)->first;          \
    }                                                                                         \
    static void name##_write(void *banrye_node) {                                             \
        banrye_write_item(&((T *)banrye_node)->val, BANRYE_SCALAR(__typeof__(((T *)0)->val))); \
    }                                                                                         \
    static const struct banrye_nodes name##_nodes = {name##_make, name##_attach,              \
                                                     name##_child, name##_write};             \
    static const struct banrye_item name = {kind, sizeof(T *), &name##_nodes};

struct banrye_input {
    /* Points at the value, which for an array is itself a pointer. */
    void *banrye_at;
    banrye_size banrye_length;
    /* The length of the first row, and of each. */
    banrye_size banrye_width;
    int *banrye_widths;
    const char *banrye_text;
};

/* What a function says of the array that it returns, through its last parameters. */
struct banrye_lengths {
    int banrye_length;
    int *banrye_widths;
};

void banrye_call(void);
void banrye_read_item(void *to, struct banrye_item item);
void banrye_write_item(const void *from, struct banrye_item item);

/* `depth` counts the levels of pointers. `width` is 0, or N for a parameter like `int a[][N]`. */
struct banrye_input banrye_read_input(const char *type, struct banrye_item item, int depth,
                                      banrye_size width);
/* `shape` is the text of a value whose arrays are as long as this one's should be.
 * `lengths` is NULL where the function gives none. */
void banrye_write_output(const void *from, struct banrye_item item, int depth, banrye_size width,
                         const char *shape, const struct banrye_lengths *lengths);

/* The solver's allocations go through these, so that their sizes are known. */
__attribute__((__malloc__)) void *banrye_malloc(banrye_size size);
__attribute__((__malloc__)) void *banrye_calloc(banrye_size count, banrye_size size);
void *banrye_realloc(void *block, banrye_size size);
void banrye_free(void *block);
/* The size that was asked for, or `(banrye_size)-1` where it is not known. */
banrye_size banrye_size_of(const void *block);
