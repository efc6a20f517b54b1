/* How the drivers of C, C++ and Rust read arguments and write results. This header comes before
 * a solver's first line, so it includes nothing and claims only names that start with `banrye`. */
#ifndef BANRYE_WIRE_H
#define BANRYE_WIRE_H
#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ banrye_size;

/* Runs `call` for each line of standard input, each time on fresh global state. */
void banrye_each_call(void (*call)(void));

/* Whether the call has `count` arguments, apart from `extra` ones at its end. */
int banrye_takes(banrye_size count, banrye_size extra);
/* Whether the next call on a class is to this method, with `count` arguments. It is then entered. */
int banrye_is_call(const char *name, banrye_size count);
/* Starts the next argument. `type` is for messages. */
void banrye_argument(const char *type);
/* Whether all has fitted so far. After a misfit, every read gives zero or nothing. */
int banrye_fits(void);
/* Says that the next value is not `wanted`, such as "string". */
void banrye_misfit(const char *wanted);
/* Says in another way why the arguments do not fit, in the fields of a `!misfit` line. */
void banrye_reject(const char *why);

/* These stand around the call, whose time and memory alone are the solver's. The first says whether
 * all has fitted, and the second takes the address of the result. The compiler can therefore move
 * none of the solver's work out from between them. */
int banrye_start_call(void);
void banrye_end_call(const void *result);

/* Each read takes the next value. */
long long banrye_read_signed(int bits);
unsigned long long banrye_read_unsigned(int bits);
double banrye_read_float(void);
int banrye_read_bool(void);
/* A code point, which is ASCII unless `wide`. */
unsigned banrye_read_char(int wide);
/* From `malloc`, and ended by a zero byte. */
char *banrye_read_string(banrye_size *size);
/* Takes the next value only if it is null. */
int banrye_read_null(void);
/* Enters an array, and returns how many reads its items take. */
banrye_size banrye_read_array(void);
/* Enters an array that must have `count` items. */
void banrye_read_tuple(banrye_size count);

/* The text of the next value, and ways through such text. */
const char *banrye_peek(void);
const char *banrye_skip(const char *value);
banrye_size banrye_count(const char *array);

void banrye_write_signed(long long value);
void banrye_write_unsigned(unsigned long long value);
void banrye_write_float(double value, int is_single);
void banrye_write_string(const char *bytes, banrye_size size);
/* A value that is already JSON. */
void banrye_write_word(const char *word);
void banrye_open_array(void);
void banrye_close_array(void);
/* Says why the result is not a value, in the fields of a `!result` line. */
void banrye_refuse(const char *why);

/* How to handle one class of nodes. A field is known by its place among `fields`. */
struct banrye_nodes {
    const char *name;
    /* A letter for each field: `v` for a value, `l` for a link, and `s` for a list of links. */
    const char *fields;
    void *(*make)(void);
    void (*read_value)(void *node, int field);
    void (*write_value)(void *node, int field);
    /* Sets a link, or adds to a list of them. */
    void (*attach)(void *node, int field, void *other);
    /* The length of a list of links. */
    banrye_size (*count)(void *node, int field);
    /* `index` is 0 for a single link. */
    void *(*linked)(void *node, int field, banrye_size index);
};

/* Both use NULL for no node. */
void *banrye_read_node(const struct banrye_nodes *nodes);
void banrye_write_node(const struct banrye_nodes *nodes, void *node);
/* These stand around the rows of a result. */
void banrye_open_rows(const char *name);
void banrye_close_rows(void);

#ifdef __cplusplus
}
#endif
#endif
