/* Puts together the line that answers one call. */
#include "inner.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static int results;
static char *line;
static size_t line_size, line_room;
static int has_failed;

__attribute__((constructor(102))) static void open_results(void) {
    results = channel("BANRYE_RESULTS");
}

void *banrye_resize(void *block, size_t size) {
    block = realloc(block, size ? size : 1);
    if (!block) {
        fputs("no memory is left for the arguments or the result\n", stderr);
        _exit(DRIVER_FAILED);
    }
    return block;
}

static void append(const char *bytes, size_t size) {
    if (has_failed) return;
    /* One byte is kept for the line's end. */
    if (line_size + size >= line_room) {
        line_room = 2 * (line_size + size) + 256;
        line = banrye_resize(line, line_room);
    }
    memcpy(line + line_size, bytes, size);
    line_size += size;
}

int banrye_fits(void) { return !has_failed; }

void banrye_fail(const char *kind, const char *format, ...) {
    if (has_failed) return;
    char text[1024];
    int start = snprintf(text, sizeof text, "!%s ", kind);
    va_list values;
    va_start(values, format);
    vsnprintf(text + start, sizeof text - (size_t)start, format, values);
    va_end(values);
    line_size = 0;
    append(text, strlen(text));
    has_failed = 1;
}

void banrye_refuse(const char *why) { banrye_fail("result", "%s", why); }

void banrye_reject(const char *why) { banrye_fail("misfit", "%s", why); }

int banrye_results_file(void) { return results; }

char *banrye_result_line(size_t *size) {
    line[line_size] = '\n';
    *size = line_size + 1;
    return line;
}

void banrye_write_word(const char *word) {
    if (line_size && line[line_size - 1] != '[') append(",", 1);
    append(word, strlen(word));
}

void banrye_open_array(void) { banrye_write_word("["); }

void banrye_close_array(void) { append("]", 1); }

void banrye_open_rows(const char *name) {
    banrye_write_word("{\"#node\":\"");
    append(name, strlen(name));
    static const char rows[] = "\",\"rows\":[";
    append(rows, sizeof rows - 1);
}

void banrye_close_rows(void) { append("]}", 2); }

static void write_integer(unsigned long long magnitude, int is_negative) {
    char text[24], *start = text + sizeof text;
    *--start = 0;
    do {
        *--start = (char)('0' + magnitude % 10);
    } while (magnitude /= 10);
    if (is_negative) *--start = '-';
    banrye_write_word(start);
}

void banrye_write_signed(long long value) {
    write_integer(value < 0 ? -(unsigned long long)value : (unsigned long long)value, value < 0);
}

void banrye_write_unsigned(unsigned long long value) { write_integer(value, 0); }

void banrye_write_float(double value, int is_single) {
    if (!isfinite(value)) {
        banrye_write_word(isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity");
        return;
    }
    char text[40];
    /* The fewest digits that read back as the same number. */
    for (int digits = is_single ? 6 : 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((is_single ? strtof(text, NULL) : strtod(text, NULL)) == value) break;
    }
    banrye_write_word(text);
    if (!strpbrk(text, ".e")) append(".0", 2);
}

void banrye_write_string(const char *bytes, size_t size) {
    banrye_write_word("\"");
    for (const char *at = bytes; at < bytes + size; at++) {
        if ((unsigned char)*at < ' ' || *at == '"' || *at == '\\') {
            char escape[8];
            append(escape, (size_t)snprintf(escape, sizeof escape, "\\u%04x", *at));
        } else {
            append(at, 1);
        }
    }
    append("\"", 1);
}
