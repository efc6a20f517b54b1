/* Counts the blocks that a traced solver enters, and the comparisons whose operands are equal.
 * The compiler inserts the calls. */
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BITS = 13, COUNTERS = 1 << BITS, MOST_DIGITS = 7, BLOCK = 64 };

static unsigned char counts[COUNTERS];

/* The address is taken relative to this file's data, so that it is the same in every process. */
static void count(void *address) {
    uint32_t offset = (uint32_t)((uintptr_t)address - (uintptr_t)counts);
    unsigned char *counter = &counts[offset * 2654435761u >> (32 - BITS)];
    *counter += *counter < 255;
}

void __sanitizer_cov_trace_pc(void) { count(__builtin_return_address(0)); }

#define COMPARISON(name, type)                                 \
    void __sanitizer_cov_trace_##name(type left, type right) { \
        if (left == right) count(__builtin_return_address(0)); \
    }

COMPARISON(cmp1, uint8_t)
COMPARISON(cmp2, uint16_t)
COMPARISON(cmp4, uint32_t)
COMPARISON(cmp8, uint64_t)
COMPARISON(const_cmp1, uint8_t)
COMPARISON(const_cmp2, uint16_t)
COMPARISON(const_cmp4, uint32_t)
COMPARISON(const_cmp8, uint64_t)
COMPARISON(cmpf, float)
COMPARISON(cmpd, double)

/* The arms of a switch are counted as blocks. */
void __sanitizer_cov_trace_switch(uint64_t value, void *cases) {
    (void)value;
    (void)cases;
}

static int magnitude(int times) {
    return times < 4 ? times : times < 8 ? 4 : times < 16 ? 5 : times < 32 ? 6 : 7;
}

static int is_unused(const unsigned char *block) {
    uint64_t words[BLOCK / sizeof(uint64_t)], any = 0;
    memcpy(words, block, sizeof words);
#pragma GCC unroll 8
    for (size_t at = 0; at < sizeof words / sizeof *words; at++) any |= words[at];
    return any == 0;
}

int banrye_open_trace(void) {
    return openat(AT_FDCWD, ".banrye-trace", O_RDWR | O_CREAT | O_APPEND, 0600);
}

/* Returns a line with a number for each counter in use, and resets them all. */
char *banrye_take_trace(size_t *size) {
    static char line[COUNTERS * MOST_DIGITS + 1];
    char *end = line;
    for (int block = 0; block < COUNTERS; block += BLOCK) {
        if (is_unused(counts + block)) continue;
        for (int at = block; at < block + BLOCK; at++) {
            if (counts[at] == 0) continue;
            end += snprintf(end, MOST_DIGITS + 1, "%d ", at * 8 + magnitude(counts[at]));
            counts[at] = 0;
        }
    }
    *end++ = '\n';
    *size = (size_t)(end - line);
    return line;
}

/* A whole program writes its trace as it exits. For a function, calls.c does so after each call. */
__attribute__((destructor)) static void write_trace(void) {
    size_t size;
    char *line = banrye_take_trace(&size);
    int file = banrye_open_trace();
    if (file < 0) return;
    /* A trace only steers the search, so one that is lost does no harm. */
    ssize_t written = write(file, line, size);
    (void)written;
    close(file);
}
