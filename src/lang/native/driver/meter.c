/* Tells banrye when the driver works and when the solver does. docs/drivers.md has the protocol. */
#include "inner.h"

#include <string.h>

/* The pages keep their contents, and only leave the solver's memory. */
#ifdef _WIN32
#include <windows.h>
#define leave_memory(start, size) VirtualUnlock(start, size)
#else
#include <sys/mman.h>
#define leave_memory(start, size) madvise(start, size, MADV_DONTNEED)
#endif

static int is_metered, requests, replies;
static void *text_start;
static size_t text_size;

static void mark(char *line) {
    char answer;
    if (!is_metered) return;
    write_fully(replies, line, strlen(line));
    read_fully(requests, &answer, 1);
}

/* The solver's static initializers run after this one, and count as its own. */
__attribute__((constructor(102))) static void start_meter(void) {
    is_metered = getenv("BANRYE_METER") != NULL;
    requests = channel("BANRYE_REQUESTS");
    replies = channel("BANRYE_REPLIES");
    mark("resume\n");
}

void banrye_pause_meter(void) { mark("pause\n"); }

void banrye_note_call_text(void *start, size_t size) {
    text_start = start;
    text_size = size;
}

int banrye_start_call(void) {
    if (is_metered) leave_memory(text_start, text_size);
    mark("resume\n");
    return banrye_fits();
}

void banrye_end_call(const void *result) {
    (void)result;
    banrye_pause_meter();
}
