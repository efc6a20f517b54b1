/* Reads the arguments of one call. banrye wrote them, so they are well formed. */
#include "inner.h"

#include <stdio.h>
#include <string.h>

enum { MOST_QUOTED = 40 };

static const char *cursor;
static const char *argument_type;
static int argument_number;

void banrye_start_reading(const char *line) { cursor = line; }

const char *banrye_peek(void) { return banrye_fits() ? cursor : ""; }

const char *banrye_skip(const char *value) {
    for (size_t depth = 0; *value && *value != '\n'; value++) {
        if (*value == '"') {
            while (*++value != '"') value += *value == '\\';
        } else if (*value == '[' || *value == '{') {
            depth++;
        } else if (*value == ',' || *value == ']' || *value == '}') {
            if (depth == 0) break;
            depth -= *value != ',';
        }
    }
    return value;
}

size_t banrye_count(const char *array) {
    if (array[1] == ']') return 0;
    size_t count = 0;
    do {
        array = banrye_skip(array + 1);
        count++;
    } while (*array == ',');
    return count;
}

/* Callers count their items, so the punctuation after a value tells them nothing. */
static void advance(const char *end) {
    while (*end == ',' || *end == ']') end++;
    cursor = end;
}

static int take(const char *word) {
    size_t size = strlen(word);
    if (strncmp(banrye_peek(), word, size) != 0) return 0;
    advance(cursor + size);
    return 1;
}

void banrye_misfit(const char *wanted) {
    if (!banrye_fits()) return;
    size_t size = (size_t)(banrye_skip(cursor) - cursor);
    int shown = size > MOST_QUOTED ? MOST_QUOTED : (int)size;
    while ((cursor[shown] & 0xC0) == 0x80) shown--;
    banrye_fail("misfit", "argument\t%d\t%s\t%.*s%s\t%s", argument_number, argument_type,
                shown, cursor, (size_t)shown < size ? "..." : "", wanted);
}

int banrye_takes(size_t count, size_t extra) {
    size_t given = banrye_read_array() - extra;
    if (given != count) banrye_fail("misfit", "count\t%zu\t%zu", count, given);
    return banrye_fits();
}

int banrye_is_call(const char *name, size_t count) {
    /* A call is written `["name",[arguments]]`. */
    const char *call = banrye_peek();
    size_t size = strlen(name);
    if (!*call || strncmp(call + 2, name, size) != 0 || call[2 + size] != '"') return 0;
    const char *arguments = call + size + 4;
    if (banrye_count(arguments) != count) return 0;
    advance(arguments + 1);
    argument_number = 0;
    return 1;
}

void banrye_argument(const char *type) {
    argument_type = type;
    argument_number++;
}

/* In two's complement. */
static unsigned long long read_integer(int bits, int is_signed) {
    const char *at = banrye_peek();
    int is_negative = *at == '-';
    unsigned long long most = ~0ULL >> (64 - bits + is_signed), value = 0;
    if (is_negative) most = is_signed ? most + 1 : 0;
    int overflows = 0;
    for (at += is_negative; *at >= '0' && *at <= '9'; at++) {
        overflows |= __builtin_mul_overflow(value, 10, &value);
        overflows |= __builtin_add_overflow(value, *at - '0', &value);
    }
    if ((*at == ',' || *at == ']') && !overflows && value <= most) {
        advance(at);
        return is_negative ? -value : value;
    }
    if (banrye_fits()) {
        char wanted[48];
        snprintf(wanted, sizeof wanted, "%s%d", is_signed ? "int" : "uint", bits);
        banrye_misfit(wanted);
    }
    return 0;
}

long long banrye_read_signed(int bits) { return (long long)read_integer(bits, 1); }

unsigned long long banrye_read_unsigned(int bits) { return read_integer(bits, 0); }

double banrye_read_float(void) {
    char *end;
    double value = strtod(banrye_peek(), &end);
    if (*end == ',' || *end == ']') {
        advance(end);
    } else {
        banrye_misfit("number");
    }
    return value;
}

int banrye_read_bool(void) {
    if (take("true")) return 1;
    if (!take("false")) banrye_misfit("boolean");
    return 0;
}

int banrye_read_null(void) { return take("null"); }

/* Writes the code point of the four hex digits at `digits` as UTF-8. */
static char *unescape(const char *digits, char *to) {
    char hex[5] = {digits[0], digits[1], digits[2], digits[3], 0};
    unsigned long point = strtoul(hex, NULL, 16);
    if (point >= 0x800) {
        *to++ = (char)(0xE0 | point >> 12);
        *to++ = (char)(0x80 | (point >> 6 & 0x3F));
    } else if (point >= 0x80) {
        *to++ = (char)(0xC0 | point >> 6);
    }
    *to++ = (char)(point < 0x80 ? point : 0x80 | (point & 0x3F));
    return to;
}

char *banrye_read_string(size_t *size) {
    static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
    int is_string = *banrye_peek() == '"';
    if (!is_string) banrye_misfit("string");
    const char *end = is_string ? banrye_skip(cursor) : cursor + 1;
    char *text = banrye_resize(NULL, (size_t)(end - cursor)), *to = text;
    for (const char *at = cursor + 1; at < end - 1; at++) {
        if (*at != '\\') {
            *to++ = *at;
        } else if (*++at == 'u') {
            to = unescape(at + 1, to);
            at += 4;
        } else {
            const char *letter = strchr(letters, *at);
            *to++ = letter ? controls[letter - letters] : *at;
        }
    }
    *to = 0;
    *size = (size_t)(to - text);
    if (is_string) advance(end);
    return text;
}

unsigned banrye_read_char(int wide) {
    const char *start = cursor;
    size_t size = 0;
    unsigned char *text = *banrye_peek() == '"' ? (unsigned char *)banrye_read_string(&size) : NULL;
    unsigned point = size ? text[0] : 0;
    size_t width = point < 0x80 ? 1 : point < 0xE0 ? 2 : point < 0xF0 ? 3 : 4;
    if (size != width || (width > 1 && !wide)) {
        cursor = start;
        banrye_misfit(size == width ? "ascii" : "char");
        point = 0;
    } else if (width > 1) {
        point &= 0x7Fu >> width;
        for (size_t i = 1; i < width; i++) point = point << 6 | (text[i] & 0x3Fu);
    }
    free(text);
    return point;
}

size_t banrye_read_array(void) {
    if (*banrye_peek() != '[') {
        banrye_misfit("list");
        return 0;
    }
    size_t count = banrye_count(cursor);
    advance(cursor + 1);
    return count;
}

void banrye_read_tuple(size_t count) {
    if (*banrye_peek() != '[' || banrye_count(cursor) != count) {
        char wanted[48];
        snprintf(wanted, sizeof wanted, "list%zu", count);
        banrye_misfit(wanted);
    }
    banrye_read_array();
}
