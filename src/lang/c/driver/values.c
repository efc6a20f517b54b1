/* Reads and writes C values, given their item type and their levels of pointers. */
#include "inner.h"

#include <stdint.h>
#include <string.h>

#include "driver.h"

static void store_integer(void *to, size_t size, unsigned long long value) {
    if (size == 1) *(uint8_t *)to = (uint8_t)value;
    if (size == 2) *(uint16_t *)to = (uint16_t)value;
    if (size == 4) *(uint32_t *)to = (uint32_t)value;
    if (size == 8) *(uint64_t *)to = value;
}

void banrye_read_item(void *to, struct banrye_item item) {
    int bits = 8 * (int)item.size;
    switch (item.kind) {
    case BANRYE_SIGNED:
        store_integer(to, item.size, (unsigned long long)banrye_read_signed(bits));
        break;
    case BANRYE_UNSIGNED: store_integer(to, item.size, banrye_read_unsigned(bits)); break;
    case BANRYE_BOOL: *(_Bool *)to = banrye_read_bool(); break;
    case BANRYE_CHAR: *(char *)to = (char)banrye_read_char(0); break;
    case BANRYE_NODE: *(void **)to = banrye_read_struct(item.layout); break;
    case BANRYE_NESTED: *(void **)to = ((const struct banrye_nested *)item.layout)->read(); break;
    case BANRYE_UNKNOWN: banrye_misfit("other"); break;
    case BANRYE_FLOAT:
        if (item.size == sizeof(float)) {
            *(float *)to = (float)banrye_read_float();
        } else if (item.size == sizeof(double)) {
            *(double *)to = banrye_read_float();
        } else {
            *(long double *)to = banrye_read_float();
        }
    }
}

void banrye_write_item(const void *from, struct banrye_item item) {
    size_t size = item.size;
    switch (item.kind) {
    case BANRYE_SIGNED:
        banrye_write_signed(size == 1   ? *(const int8_t *)from
                            : size == 2 ? *(const int16_t *)from
                            : size == 4 ? *(const int32_t *)from
                                        : *(const int64_t *)from);
        break;
    case BANRYE_UNSIGNED:
        banrye_write_unsigned(size == 1   ? *(const uint8_t *)from
                              : size == 2 ? *(const uint16_t *)from
                              : size == 4 ? *(const uint32_t *)from
                                          : *(const uint64_t *)from);
        break;
    case BANRYE_FLOAT:
        banrye_write_float(size == sizeof(float)    ? *(const float *)from
                           : size == sizeof(double) ? *(const double *)from
                                                    : (double)*(const long double *)from,
                           size == sizeof(float));
        break;
    case BANRYE_BOOL: banrye_write_word(*(const uint8_t *)from ? "true" : "false"); break;
    case BANRYE_CHAR: banrye_write_string(from, 1); break;
    case BANRYE_NODE: banrye_write_struct(item.layout, *(void *const *)from); break;
    case BANRYE_NESTED:
        ((const struct banrye_nested *)item.layout)->write(*(void *const *)from);
        break;
    case BANRYE_UNKNOWN:
        banrye_refuse("unreadable");
    }
}

/* Zeroed, and known by its size, since a function may return one of its arguments. */
static void *new_array(size_t count, size_t size) {
    void *array = banrye_calloc(count, size);
    return array ? array : banrye_resize(NULL, count * size);
}

/* Returns the length of the array or string. `widths` gets those of its rows, unless NULL. */
static size_t read_value(void *to, struct banrye_item item, int depth, int **widths) {
    if (depth == 0) {
        banrye_read_item(to, item);
        return 0;
    }
    size_t count = 0;
    int is_text = depth == 1 && item.kind == BANRYE_CHAR;
    if (banrye_read_null()) {
        *(void **)to = NULL;
    } else if (is_text && *banrye_peek() != '[') {
        *(char **)to = banrye_read_string(&count);
    } else {
        count = banrye_read_array();
        size_t step = depth == 1 ? item.size : sizeof(void *);
        char *array = *(char **)to = new_array(count + (size_t)is_text, step);
        if (widths) *widths = new_array(count + 1, sizeof **widths);
        for (size_t i = 0; i < count; i++) {
            size_t width = read_value(array + i * step, item, depth - 1, NULL);
            if (widths) (*widths)[i] = (int)width;
        }
    }
    return count;
}

/* Reads rows that lie one after another, and returns how many there are. */
static size_t read_table(void *to, struct banrye_item item, size_t width) {
    size_t count = banrye_read_array();
    char *table = *(char **)to = new_array(count * width, item.size);
    for (size_t i = 0; i < count * width; i++) {
        if (i % width == 0) banrye_read_tuple(width);
        banrye_read_item(table + i * item.size, item);
    }
    return count;
}

struct banrye_input banrye_read_input(const char *type, struct banrye_item item, int depth,
                                      size_t width) {
    banrye_argument(type);
    struct banrye_input input = {.banrye_width = width, .banrye_text = banrye_peek()};
    input.banrye_at = banrye_resize(NULL, item.size + sizeof(void *));
    if (width) {
        input.banrye_length = read_table(input.banrye_at, item, width);
    } else {
        int **widths = depth > 1 ? &input.banrye_widths : NULL;
        input.banrye_length = read_value(input.banrye_at, item, depth, widths);
        if (input.banrye_widths) input.banrye_width = (size_t)input.banrye_widths[0];
    }
    return input;
}

/* How many items of a returned array to write. `stated` is what the function said, or NULL. */
static size_t length_of(const void *array, size_t step, const char *shape, const int *stated) {
    size_t bytes = array ? banrye_size_of(array) : 0;
    size_t held = bytes == SIZE_MAX ? SIZE_MAX : bytes / step;
    if (stated && *stated < 0) {
        banrye_fail("result", "stated-length\t%d", *stated);
    } else if (stated && (size_t)*stated > held) {
        banrye_fail("result", "stated-length\t%d\t%zu", *stated, held);
    } else if (stated) {
        return (size_t)*stated;
    } else if (*shape == '[') {
        size_t expected = banrye_count(shape);
        return expected < held ? expected : held;
    } else if (held != SIZE_MAX) {
        return held;
    } else {
        banrye_refuse("unknown-length");
    }
    return 0;
}

static void write_text(const char *text) {
    size_t bytes = banrye_size_of(text);
    banrye_write_string(text, bytes == SIZE_MAX ? strlen(text) : strnlen(text, bytes));
}

static void write_value(const void *from, struct banrye_item item, int depth, const char *shape,
                        const int *length, const int *widths) {
    if (depth == 0) {
        banrye_write_item(from, item);
        return;
    }
    const char *array = *(const char *const *)from;
    int has_shape = *shape && *shape != 'n';
    int is_array = has_shape ? *shape == '[' : length != NULL;
    if (!array && !is_array) {
        banrye_write_word("null");
        return;
    }
    if (depth == 1 && item.kind == BANRYE_CHAR && !is_array) {
        write_text(array);
        return;
    }
    size_t step = depth == 1 ? item.size : sizeof(void *);
    size_t count = length_of(array, step, shape, length);
    const char *inner = *shape == '[' && shape[1] != ']' ? shape + 1 : "";
    banrye_open_array();
    for (size_t i = 0; i < count && banrye_fits(); i++) {
        write_value(array + i * step, item, depth - 1, inner, widths ? widths + i : NULL, NULL);
        inner = banrye_skip(inner);
        inner = *inner == ',' ? inner + 1 : "";
    }
    banrye_close_array();
}

void banrye_write_output(const void *from, struct banrye_item item, int depth, size_t width,
                         const char *shape, const struct banrye_lengths *lengths) {
    if (!width) {
        write_value(from, item, depth, shape, lengths ? &lengths->banrye_length : NULL,
                    lengths ? lengths->banrye_widths : NULL);
        return;
    }
    const char *row = *(const char *const *)from;
    int length = (int)width;
    banrye_open_array();
    for (size_t left = banrye_count(shape); left > 0; left--, row += width * item.size) {
        write_value(&row, item, 1, "", &length, NULL);
    }
    banrye_close_array();
}
