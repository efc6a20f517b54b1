/* Runs the calls on standard input, each on fresh global state.
 *
 * For a batch this process stays untouched, and forks. The child puts a snapshot back between
 * calls. When it cannot, it ends, and the next child goes on from there. */
#include "inner.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>

/* Shared between the parent and its children, and so left out of snapshots. */
struct batch {
    const char *next;
    int is_in_call;
    int forks_each_call;
    struct banrye_output results, trace;
    char lines[];
};

static void give_up(const char *what) {
    perror(what);
    _exit(DRIVER_FAILED);
}

static struct batch *read_batch(void) {
    struct stat input;
    if (fstat(0, &input) != 0) give_up("cannot read the calls");
    size_t size = (size_t)input.st_size;
    struct batch *batch = mmap(NULL, sizeof *batch + size + 1, PROT_READ | PROT_WRITE,
                               MAP_SHARED | MAP_ANON, -1, 0);
    if (batch == MAP_FAILED) give_up("cannot read the calls");
    read_fully(0, batch->lines, size);
    banrye_note_call_text(batch, sizeof *batch + size);
    batch->next = batch->lines;
    return batch;
}

static const char *after_line(const char *line) {
    const char *end = strchr(line, '\n');
    return end ? end + 1 : line + strlen(line);
}

/* A traced build replaces these two with those of trace.c. */
__attribute__((weak)) int banrye_open_trace(void) { return -1; }

__attribute__((weak)) char *banrye_take_trace(size_t *size) {
    *size = 0;
    return NULL;
}

static void run_next(struct batch *batch, void (*call)(void)) {
    batch->is_in_call = 1;
    banrye_start_reading(batch->next);
    call();
    fflush(stdout);
    size_t size;
    char *line;
    if (batch->trace.file >= 0) {
        line = banrye_take_trace(&size);
        banrye_append_line(&batch->trace, line, size);
    }
    line = banrye_result_line(&size);
    banrye_append_line(&batch->results, line, size);
    batch->next = after_line(batch->next);
    batch->is_in_call = 0;
}

static void run_as_child(struct batch *batch, void (*call)(void)) {
    struct banrye_snapshot *fresh = batch->forks_each_call ? NULL : banrye_take_snapshot();
    do {
        run_next(batch, call);
    } while (*batch->next && fresh && banrye_restore(fresh));
    batch->forks_each_call = 1;
    _exit(0);
}

static void end_like(int status) {
    if (WIFSIGNALED(status)) {
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : DRIVER_FAILED);
}

/* Stops at a child that fails or ends inside a call, and returns the status of the last child. */
static int run_in_children(struct batch *batch, void (*call)(void)) {
    int status = 0;
    while (*batch->next && status == 0 && !batch->is_in_call) {
        fflush(stdout);
        pid_t child = fork();
        if (child < 0) give_up("cannot start a process for a call");
        if (child == 0) run_as_child(batch, call);
        while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    }
    return status;
}

void banrye_each_call(void (*call)(void)) {
    banrye_pause_meter();
    struct batch *batch = read_batch();
    if (!*batch->next) return;
    batch->results.file = banrye_results_file();
    batch->trace.file = banrye_open_trace();
    if (!*after_line(batch->next)) {
        run_next(batch, call);
        return;
    }
    banrye_map_output(&batch->results);
    banrye_map_output(&batch->trace);
    int status = run_in_children(batch, call);
    banrye_unmap_output(&batch->results);
    banrye_unmap_output(&batch->trace);
    if (status != 0 || batch->is_in_call) end_like(status);
}
