/* System calls under names that a solver does not take. Many define a `read` or a `write` of
 * their own, and the linker would hand those to the driver. */
#ifndef BANRYE_SYSTEM_H
#define BANRYE_SYSTEM_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
/* Windows's old C library knows no `%zu`. */
#define __USE_MINGW_ANSI_STDIO 1
#include <errno.h>
#include <stdlib.h>

#ifdef _WIN32
#include <io.h>

enum { MOST_AT_ONCE = 1 << 30 };

static inline long read_some(int descriptor, char *bytes, size_t size) {
    return _read(descriptor, bytes, size < MOST_AT_ONCE ? (unsigned)size : MOST_AT_ONCE);
}

static inline long write_some(int descriptor, char *bytes, size_t size) {
    return _write(descriptor, bytes, size < MOST_AT_ONCE ? (unsigned)size : MOST_AT_ONCE);
}
#else
#include <sys/uio.h>
#include <unistd.h>

static inline long read_some(int descriptor, char *bytes, size_t size) {
    return readv(descriptor, &(struct iovec){bytes, size}, 1);
}

static inline long write_some(int descriptor, char *bytes, size_t size) {
    return writev(descriptor, &(struct iovec){bytes, size}, 1);
}
#endif

#ifdef __linux__
#include <sys/syscall.h>
#define close(descriptor) syscall(SYS_close, descriptor)
#endif

#ifdef __GLIBC__
pid_t __fork(void);
#define fork __fork
#endif

/* The exit code of a driver that the system has failed. */
enum { DRIVER_FAILED = 70 };

/* The descriptor of the channel that the variable `name` stands for. Solvers define `atoi` too. */
static inline int channel(const char *name) {
    const char *digit = getenv(name);
    int number = digit ? 0 : -1;
    for (; digit && *digit; digit++) number = 10 * number + (*digit - '0');
    return number;
}

/* Reads until `size` bytes have come or the input ends, and returns how many did. */
static inline size_t read_fully(int descriptor, char *bytes, size_t size) {
    size_t done = 0;
    while (done < size) {
        long count = read_some(descriptor, bytes + done, size - done);
        if (count > 0) {
            done += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            break;
        }
    }
    return done;
}

static inline void write_fully(int descriptor, char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        long count = write_some(descriptor, bytes + done, size - done);
        if (count >= 0) {
            done += (size_t)count;
        } else if (errno != EINTR) {
            _exit(DRIVER_FAILED);
        }
    }
}

#endif
