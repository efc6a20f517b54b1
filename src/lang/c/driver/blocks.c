/* Remembers the sizes of a solver's allocations. The C library knows only a rounded size. */
#include "driver.h"

#include <stdint.h>
#include <stdlib.h>

/* Past this many, blocks go unrecorded, so that the table costs a solver little. */
enum { MOST_BLOCKS = 1 << 15 };

struct block {
    uintptr_t address;
    size_t size;
};

/* Open addressing. A freed block keeps its place, with an unknown size. */
static struct block *table;
static size_t room, used;

static struct block *place_of(uintptr_t address) {
    size_t at = (size_t)(address * 0x9E3779B97F4A7C15ULL >> 40) & (room - 1);
    while (table[at].address && table[at].address != address) at = (at + 1) & (room - 1);
    return &table[at];
}

static int grow(void) {
    size_t old_room = room, new_room = room ? 4 * room : 64;
    struct block *old = table, *larger = calloc(new_room, sizeof *larger);
    if (!larger) return 0;
    table = larger;
    room = new_room;
    for (size_t i = 0; i < old_room; i++) {
        if (old[i].address) *place_of(old[i].address) = old[i];
    }
    free(old);
    return 1;
}

static void *record(void *block, size_t size) {
    int has_room = used < MOST_BLOCKS && (2 * used < room || grow());
    if (block && table) {
        struct block *place = place_of((uintptr_t)block);
        if (place->address || has_room) {
            used += !place->address;
            *place = (struct block){(uintptr_t)block, size};
        }
    }
    return block;
}

static void forget(uintptr_t address) {
    if (table) place_of(address)->size = SIZE_MAX;
}

size_t banrye_size_of(const void *block) {
    struct block *place = table ? place_of((uintptr_t)block) : NULL;
    return place && place->address ? place->size : SIZE_MAX;
}

void *banrye_malloc(size_t size) { return record(malloc(size), size); }

void *banrye_calloc(size_t count, size_t size) { return record(calloc(count, size), count * size); }

void *banrye_realloc(void *block, size_t size) {
    forget((uintptr_t)block);
    return record(realloc(block, size), size);
}

void banrye_free(void *block) {
    forget((uintptr_t)block);
    free(block);
}
