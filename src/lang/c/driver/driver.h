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
    BANRYE_NODE,
    BANRYE_NESTED,
    BANRYE_UNKNOWN
};

/* The type of what lies below all levels of an array. */
struct banrye_item {
    enum banrye_kind kind;
    banrye_size size;
    /* A `banrye_struct` for a node, and a `banrye_nested` for a NestedInteger. */
    const void *layout;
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

enum { BANRYE_MOST_FIELDS = 6 };

/* Where a struct of nodes has its fields. The first two members are as in `banrye_nodes`. */
struct banrye_struct {
    const char *name, *fields;
    banrye_size size;
    struct banrye_field {
        banrye_size offset;
        /* Of a value, or of the length that stands beside a list of links. */
        struct banrye_item item;
        banrye_size length_offset;
    } places[BANRYE_MOST_FIELDS];
};

#define BANRYE_VALUE(T, field) \
    { __builtin_offsetof(T, field), BANRYE_SCALAR(__typeof__(((T *)0)->field)), 0 }
#define BANRYE_LINK(T, field) \
    { __builtin_offsetof(T, field), {BANRYE_UNKNOWN, 0, 0}, 0 }
#define BANRYE_LINKS(T, field, length) \
    { __builtin_offsetof(T, field), {BANRYE_UNKNOWN, 0, 0}, __builtin_offsetof(T, length) }

struct banrye_nested {
    void *(*read)(void);
    void (*write)(void *nested);
};

/* Defines `banrye_nested`, by LeetCode's functions, which the solver may have of its own. */
#define BANRYE_NESTED_INTEGER                                                                  \
    static void *banrye_read_nested(void) {                                                    \
        void *banrye_made = NestedIntegerInit();                                               \
        banrye_size banrye_left = *banrye_peek() == '[' ? banrye_read_array() + 1 : 0;         \
        if (!banrye_left) NestedIntegerSetInteger(banrye_made, (signed)banrye_read_signed(32)); \
        while (banrye_left-- > 1) NestedIntegerAdd(banrye_made, banrye_read_nested());         \
        return banrye_made;                                                                    \
    }                                                                                          \
    static void banrye_write_nested(void *banrye_it) {                                         \
        if (!banrye_it) {                                                                      \
            banrye_write_word("null");                                                         \
        } else if (NestedIntegerIsInteger(banrye_it)) {                                        \
            banrye_write_signed(NestedIntegerGetInteger(banrye_it));                           \
        } else {                                                                               \
            banrye_open_array();                                                               \
            for (signed banrye_at = 0; banrye_at < NestedIntegerGetListSize(banrye_it);) {     \
                banrye_write_nested(NestedIntegerGetList(banrye_it)[banrye_at++]);             \
            }                                                                                  \
            banrye_close_array();                                                              \
        }                                                                                      \
    }                                                                                          \
    static const struct banrye_nested banrye_nested = {banrye_read_nested, banrye_write_nested};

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

/* One of the calls on a class. All are read before the first is made. */
struct banrye_step {
    int banrye_method;
    struct banrye_input *banrye_inputs;
};

void banrye_call(void);
struct banrye_step *banrye_new_steps(banrye_size count);
/* Gives room for `count` arguments. */
struct banrye_input *banrye_begin_step(struct banrye_step *step, int method, banrye_size count);
/* The shape of the next call's result. `shapes` starts as the text of the list of them all. */
const char *banrye_next_shape(const char **shapes);

void *banrye_read_struct(const struct banrye_struct *layout);
void banrye_write_struct(const struct banrye_struct *layout, void *node);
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
