/* Copies all private writable memory but the stack: globals, thread-locals, the heap, and the
 * state of the libraries. Putting a small copy back is many times quicker than a fork. */
#include "inner.h"

#if defined(__linux__) && defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)

#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/single_threaded.h>

/* Above this size a fork is the quicker. */
enum { MOST_BYTES = 2 << 20, MOST_REGIONS = 64, MOST_MAP_TEXT = 16 << 10 };

struct region {
    char *start;
    size_t size;
};

struct banrye_snapshot {
    char *heap_end;
    size_t count, size;
    struct region regions[MOST_REGIONS];
    char bytes[] __attribute__((aligned(64)));
};

/* Whether they are few and small enough. */
static int find_regions(struct banrye_snapshot *plan) {
    char map[MOST_MAP_TEXT];
    int file = (int)syscall(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
    if (file < 0) return 0;
    size_t size = read_fully(file, map, sizeof map);
    close(file);
    if (size == 0 || size == sizeof map) return 0;
    map[size] = 0;

    /* A line starts like `5000-6000 rw-p`. */
    for (char *at = map; *at; at = strchr(at, '\n') + 1) {
        size_t start = strtoul(at, &at, 16), end = strtoul(at + 1, &at, 16);
        int is_stack = start <= (size_t)map && (size_t)map < end;
        if (at[2] != 'w' || at[4] != 'p' || is_stack) continue;
        plan->size += end - start;
        if (plan->size > MOST_BYTES || plan->count == MOST_REGIONS) return 0;
        plan->regions[plan->count++] = (struct region){(char *)start, end - start};
    }
    return 1;
}

struct banrye_snapshot *banrye_take_snapshot(void) {
    /* A call could free a block that has a mapping of its own, and take the mapping with it. */
    if (!__libc_single_threaded || mallinfo2().hblks > 0) return NULL;
    /* Sets the heap up once, not in each call. */
    free(banrye_resize(NULL, 1));
    struct banrye_snapshot plan = {.heap_end = sbrk(0)};
    if (!find_regions(&plan)) return NULL;
    /* From here on, all that is allocated lies in the one heap, which never shrinks by itself. */
    if (!mallopt(M_MMAP_MAX, 0) || !mallopt(M_TRIM_THRESHOLD, INT_MAX)) return NULL;

    struct banrye_snapshot *snapshot = mmap(NULL, sizeof plan + plan.size, PROT_READ | PROT_WRITE,
                                            MAP_PRIVATE | MAP_ANON, -1, 0);
    if (snapshot == MAP_FAILED) return NULL;
    *snapshot = plan;
    char *copy = snapshot->bytes;
    for (struct region *region = plan.regions; region < plan.regions + plan.count; region++) {
        copy = mempcpy(copy, region->start, region->size);
    }
    return snapshot;
}

int banrye_restore(const struct banrye_snapshot *snapshot) {
    if (!__libc_single_threaded) return 0;
    /* What the heap grew by is given back, since `calloc` counts on new pages being zero. */
    char *heap_end = sbrk(0);
    if (heap_end != snapshot->heap_end && sbrk(snapshot->heap_end - heap_end) == (void *)-1) {
        return 0;
    }
    const char *copy = snapshot->bytes;
    for (size_t i = 0; i < snapshot->count; i++) {
        memcpy(snapshot->regions[i].start, copy, snapshot->regions[i].size);
        copy += snapshot->regions[i].size;
    }
    return 1;
}

#else

struct banrye_snapshot *banrye_take_snapshot(void) { return NULL; }

int banrye_restore(const struct banrye_snapshot *snapshot) {
    (void)snapshot;
    return 0;
}

#endif
