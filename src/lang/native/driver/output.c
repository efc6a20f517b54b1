/* Appends lines to a file through a shared mapping, since a system call would take longer than a
 * small call does. A line is in the file at once, so nothing is lost when the process is killed.
 * The file then ends in zero bytes, which are no whole line and which banrye ignores. */
#include "inner.h"

#include <string.h>
#include <sys/mman.h>

/* The mapping counts as the solver's memory, so whatever follows its end is written as usual. */
enum { MOST_MAPPED = 1 << 20, GROWTH = 4096 };

void banrye_map_output(struct banrye_output *output) {
    if (lseek(output->file, 0, SEEK_END) != 0) return;
    char *bytes = mmap(NULL, MOST_MAPPED, PROT_READ | PROT_WRITE, MAP_SHARED, output->file, 0);
    if (bytes != MAP_FAILED) output->mapping = bytes;
}

void banrye_unmap_output(struct banrye_output *output) {
    if (!output->mapping) return;
    output->mapping = NULL;
    if (ftruncate(output->file, (off_t)output->used) != 0) _exit(DRIVER_FAILED);
    lseek(output->file, 0, SEEK_END);
}

/* Whether the mapped part of the file has `size` more bytes, after it was made to grow. */
static int make_room(struct banrye_output *output, size_t size) {
    if (!output->mapping) return 0;
    if (output->used + size <= output->file_size) return 1;
    size_t file_size = (output->used + size + GROWTH - 1) / GROWTH * GROWTH;
    if (file_size > MOST_MAPPED || ftruncate(output->file, (off_t)file_size) != 0) return 0;
    output->file_size = file_size;
    return 1;
}

void banrye_append_line(struct banrye_output *output, char *line, size_t size) {
    if (!make_room(output, size)) {
        banrye_unmap_output(output);
        write_fully(output->file, line, size);
        return;
    }
    char *place = output->mapping + output->used;
    memcpy(place, line, size - 1);
    /* The line's end comes last, so that a line which was cut short never looks whole. */
    __atomic_store_n(place + size - 1, '\n', __ATOMIC_RELEASE);
    output->used += size;
}
