/* Writes down the addresses on a sampled solver's stack after every few milliseconds of CPU time. */
#include "system.h"

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <sys/time.h>
#include <unwind.h>

#ifdef __ELF__
#include <link.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

enum { INTERVAL_MICROSECONDS = 4000, MOST_FRAMES = 64, DIGITS = 2 * sizeof(uintptr_t) };

struct line {
    size_t size;
    char text[MOST_FRAMES * (DIGITS + 1) + 1];
};

static int samples;
/* How far the program lies from the addresses that its file has. */
static uintptr_t load_offset;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *to) {
    struct line *line = to;
    if (line->size + DIGITS + 2 > sizeof line->text) return _URC_END_OF_STACK;
    int was_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &was_interrupted) - load_offset;
    /* A return address lies after its call, and may belong to the next line. */
    if (!was_interrupted) address--;
    for (int digit = DIGITS - 1; digit >= 0; digit--) {
        line->text[line->size++] = "0123456789abcdef"[address >> 4 * digit & 15];
    }
    line->text[line->size++] = ' ';
    return _URC_NO_REASON;
}

static void take_sample(int signal_number) {
    (void)signal_number;
    int solvers_errno = errno;
    struct line line = {0};
    _Unwind_Backtrace(add_frame, &line);
    line.text[line.size++] = '\n';
    write_fully(samples, line.text, line.size);
    errno = solvers_errno;
}

#ifdef __ELF__
/* The program itself is the first of the loaded objects. */
static int note_offset(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size;
    (void)unused;
    load_offset = object->dlpi_addr;
    return 1;
}
#endif

/* It has no priority, since a static program can be unwound only after the C library's constructor. */
__attribute__((constructor)) static void start_sampling(void) {
    samples = openat(AT_FDCWD, ".banrye-samples", O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (samples < 0) return;
#ifdef __ELF__
    dl_iterate_phdr(note_offset, NULL);
#elif defined(__APPLE__)
    load_offset = (uintptr_t)_dyld_get_image_vmaddr_slide(0);
#endif
    /* The unwinder allocates when it is first used, which it must not do in a signal handler. */
    take_sample(0);
    struct sigaction action = {.sa_handler = take_sample, .sa_flags = SA_RESTART};
    sigaction(SIGPROF, &action, NULL);
    struct timeval interval = {0, INTERVAL_MICROSECONDS};
    setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
}
