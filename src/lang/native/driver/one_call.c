/* Runs the one call on standard input. It stands in for calls.c on Windows, where nothing but a new
 * process gives a call fresh global state. */
#include "inner.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>

void banrye_each_call(void (*call)(void)) {
    banrye_pause_meter();
    _setmode(0, _O_BINARY);
    size_t size = (size_t)_filelengthi64(0);
    char *text = banrye_resize(NULL, size + 1);
    text[read_fully(0, text, size)] = 0;
    if (!*text) return;

    const char *end = strchr(text, '\n');
    if (end && end[1]) {
        char alone[] = "!alone\n";
        write_fully(banrye_results_file(), alone, sizeof alone - 1);
        return;
    }
    banrye_note_call_text(text, size);
    banrye_start_reading(text);
    call();
    fflush(stdout);
    char *line = banrye_result_line(&size);
    write_fully(banrye_results_file(), line, size);
}
