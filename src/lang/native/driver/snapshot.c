/* Copies all private writable memory but the stack: globals, thread-locals, the heap, and the
 * state of the libraries. Putting a small copy back is many times quicker than a fork.
 *
 * Most calls write to the same few pages, so only those are put back. A forked process shares each
 * page until a write to it faults. While there is no new fault, no further page can have changed. */
#include "inner.h"

#if defined(__linux__) && defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)

#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>

/* Above this size a fork is the quicker. */
enum { MOST_BYTES = 2 << 20, MOST_REGIONS = 64, MOST_MAP_TEXT = 16 << 10 };
enum { MOST_PAGES = MOST_BYTES / 4096, UNKNOWN = -1 };

/* The bits of /proc/self/pagemap for a page that no other process has, and for one in swap. */
static const uint64_t MAY_BE_WRITTEN = 1ULL << 56 | 1ULL << 62;

struct region {
    char *start;
    size_t size;
};

struct page {
    char *start;
    const char *copy;
};

struct banrye_snapshot {
    char *heap_end;
    size_t count, size, page_size;
    struct region regions[MOST_REGIONS];
    /* The pages that could be written without a fault when the process had had so many faults. */
    struct page written[MOST_PAGES];
    size_t written_count;
    long faults;
    char bytes[] __attribute__((aligned(64)));
};

static int open_to_read(const char *path) {
    return (int)syscall(SYS_openat, AT_FDCWD, path, O_RDONLY);
}

/* Returns whether the writable regions are few and small enough. */
static int find_regions(struct banrye_snapshot *plan) {
    char map[MOST_MAP_TEXT];
    int file = open_to_read("/proc/self/maps");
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
    struct banrye_snapshot plan = {
        .heap_end = sbrk(0), .page_size = (size_t)getpagesize(), .faults = UNKNOWN};
    if (!find_regions(&plan)) return NULL;
    /* From here on, all that is allocated lies in the one heap, which never shrinks by itself. */
    if (!mallopt(M_MMAP_MAX, 0) || !mallopt(M_TRIM_THRESHOLD, INT_MAX)) return NULL;

    struct banrye_snapshot *snapshot = mmap(NULL, sizeof plan + plan.size, PROT_READ | PROT_WRITE,
                                            MAP_PRIVATE | MAP_ANON | MAP_POPULATE, -1, 0);
    if (snapshot == MAP_FAILED) return NULL;
    *snapshot = plan;
    char *copy = snapshot->bytes;
    for (struct region *region = plan.regions; region < plan.regions + plan.count; region++) {
#ifdef MADV_POPULATE_READ
        /* Most of these pages were never touched, and each would take a fault of its own. */
        madvise(region->start, region->size, MADV_POPULATE_READ);
#endif
        copy = mempcpy(copy, region->start, region->size);
    }
    return snapshot;
}

static long count_faults(void) {
    struct rusage usage;
    /* A system that emulates Linux may count none. */
    if (getrusage(RUSAGE_THREAD, &usage) != 0 || usage.ru_minflt == 0) return UNKNOWN;
    return usage.ru_minflt + usage.ru_majflt;
}

/* Returns whether the system has told which pages they are. */
static int find_written_pages(struct banrye_snapshot *snapshot) {
    int file = open_to_read("/proc/self/pagemap");
    if (file < 0) return 0;
    size_t page_size = snapshot->page_size, count = 0, done = 0;
    const char *copy = snapshot->bytes;
    for (; done < snapshot->count; done++) {
        struct region region = snapshot->regions[done];
        uint64_t entries[MOST_PAGES];
        size_t pages = region.size / page_size, size = pages * sizeof *entries;
        off64_t first = (off64_t)((uintptr_t)region.start / page_size * sizeof *entries);
        if (pread64(file, entries, size, first) != (ssize_t)size) break;
        for (size_t at = 0; at < pages; at++, copy += page_size) {
            if (!(entries[at] & MAY_BE_WRITTEN)) continue;
            snapshot->written[count++] = (struct page){region.start + at * page_size, copy};
        }
    }
    close(file);
    snapshot->written_count = count;
    /* Each call writes to the driver's own variables, so an empty list cannot be right. */
    return done == snapshot->count && count > 0;
}

/* An equal page is not written to, so that it stays shared. */
static void restore_all(const struct banrye_snapshot *snapshot) {
    size_t page_size = snapshot->page_size;
    const char *copy = snapshot->bytes;
    for (size_t i = 0; i < snapshot->count; i++) {
        char *page = snapshot->regions[i].start, *end = page + snapshot->regions[i].size;
        for (; page < end; page += page_size, copy += page_size) {
            if (memcmp(page, copy, page_size) != 0) memcpy(page, copy, page_size);
        }
    }
}

int banrye_restore(struct banrye_snapshot *snapshot) {
    if (!__libc_single_threaded) return 0;
    /* What the heap grew by is given back, since `calloc` counts on new pages being zero. */
    char *heap_end = sbrk(0);
    int has_grown = heap_end != snapshot->heap_end;
    if (has_grown && sbrk(snapshot->heap_end - heap_end) == (void *)-1) return 0;

    /* Where the heap grows, the next call is likely to fault too, and a list would not serve. */
    long faults = has_grown ? UNKNOWN : count_faults();
    if (faults == UNKNOWN || faults != snapshot->faults) {
        int is_listed = faults != UNKNOWN && find_written_pages(snapshot);
        snapshot->faults = is_listed ? faults : UNKNOWN;
        restore_all(snapshot);
        return 1;
    }
    for (size_t i = 0; i < snapshot->written_count; i++) {
        memcpy(snapshot->written[i].start, snapshot->written[i].copy, snapshot->page_size);
    }
    return 1;
}

#else

struct banrye_snapshot *banrye_take_snapshot(void) { return NULL; }

int banrye_restore(struct banrye_snapshot *snapshot) {
    (void)snapshot;
    return 0;
}

#endif
