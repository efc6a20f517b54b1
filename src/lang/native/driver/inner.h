/* What the files of the driver need from each other, and a solver does not see. */
#ifndef BANRYE_INNER_H
#define BANRYE_INNER_H

#include "system.h"
#include "wire.h"

void banrye_start_reading(const char *line);
/* Makes the call's line `!KIND TEXT`, unless something was wrong before. */
#ifndef _WIN32
__attribute__((format(printf, 2, 3)))
#endif
void banrye_fail(const char *kind, const char *format, ...);
/* The line that answers the call, with its end. */
char *banrye_result_line(size_t *size);
/* The descriptor of the file to which that line belongs. */
int banrye_results_file(void);

/* A file to which lines are appended. All but `file` starts as zero. */
struct banrye_output {
    int file;
    char *mapping;
    size_t used, file_size;
};
/* Makes appending quick, where the file is empty and can be mapped. */
void banrye_map_output(struct banrye_output *output);
void banrye_append_line(struct banrye_output *output, char *line, size_t size);
/* Cuts the file down to the lines that were appended. */
void banrye_unmap_output(struct banrye_output *output);

/* From here on, time and memory are the driver's. */
void banrye_pause_meter(void);
/* Says where the text of the calls lies, which is no part of the solver's memory. */
void banrye_note_call_text(void *start, size_t size);

/* Like `realloc`, but ends the process where there is no memory. */
void *banrye_resize(void *block, size_t size);

/* A copy of all global state, or NULL where putting it back would be unsound or slow. */
struct banrye_snapshot *banrye_take_snapshot(void);
/* Whether it could be put back. */
int banrye_restore(struct banrye_snapshot *snapshot);

#endif
