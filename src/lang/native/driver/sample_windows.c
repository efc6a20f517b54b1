/* Writes down the addresses on a sampled solver's stack every few milliseconds. Windows has no timer
 * signal, so another thread stops the main one to look at it. */
#include "system.h"

#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <windows.h>

enum { INTERVAL_MILLISECONDS = 4, MOST_FRAMES = 64, DIGITS = 2 * sizeof(uintptr_t) };

static HANDLE solver;
static int samples;
/* How far the program lies from the addresses that its file has. */
static uintptr_t load_offset;

#ifdef __x86_64__
static int walk_stack(CONTEXT *registers, uintptr_t *addresses) {
    int count = 0;
    while (count < MOST_FRAMES && registers->Rip) {
        /* A return address lies after its call, and may belong to the next line. */
        addresses[count] = registers->Rip - (count > 0);
        count++;
        DWORD64 base, frame;
        void *handler_data;
        PRUNTIME_FUNCTION function = RtlLookupFunctionEntry(registers->Rip, &base, NULL);
        if (function) {
            RtlVirtualUnwind(0, base, registers->Rip, function, registers, &handler_data, &frame, NULL);
        } else if (count == 1) {
            /* A function that uses no stack has no entry, and its return address is on top. */
            registers->Rip = *(DWORD64 *)registers->Rsp;
            registers->Rsp += sizeof(DWORD64);
        } else {
            break;
        }
    }
    return count;
}
#elif defined(__i386__)
static int walk_stack(CONTEXT *registers, uintptr_t *addresses) {
    addresses[0] = registers->Eip;
    return 1;
}
#else
static int walk_stack(CONTEXT *registers, uintptr_t *addresses) {
    addresses[0] = registers->Pc;
    return 1;
}
#endif

static DWORD WINAPI keep_sampling(void *unused) {
    (void)unused;
    for (;;) {
        Sleep(INTERVAL_MILLISECONDS);
        CONTEXT registers = {.ContextFlags = CONTEXT_FULL};
        uintptr_t addresses[MOST_FRAMES];
        if (SuspendThread(solver) == (DWORD)-1) return 0;
        int count = GetThreadContext(solver, &registers) ? walk_stack(&registers, addresses) : 0;
        ResumeThread(solver);

        char line[MOST_FRAMES * (DIGITS + 1) + 2];
        size_t size = 0;
        for (int at = 0; at < count; at++) {
            for (int digit = DIGITS - 1; digit >= 0; digit--) {
                line[size++] = "0123456789abcdef"[(addresses[at] - load_offset) >> 4 * digit & 15];
            }
            line[size++] = ' ';
        }
        line[size++] = '\n';
        write_fully(samples, line, size);
    }
}

/* The loader overwrites the address in the header that it has loaded, so the file's is read. */
static uintptr_t address_in_file(void) {
    static wchar_t path[1 << 15];
    static union {
        IMAGE_DOS_HEADER first;
        char bytes[4096];
    } start;
    GetModuleFileNameW(NULL, path, sizeof path / sizeof *path);
    int file = _wopen(path, _O_RDONLY | _O_BINARY);
    if (file < 0) return 0;
    read_fully(file, start.bytes, sizeof start);
    _close(file);
    return ((IMAGE_NT_HEADERS *)(start.bytes + start.first.e_lfanew))->OptionalHeader.ImageBase;
}

__attribute__((constructor)) static void start_sampling(void) {
    samples = _open(".banrye-samples", _O_WRONLY | _O_CREAT | _O_APPEND | _O_BINARY, 0600);
    if (samples < 0) return;
    load_offset = (uintptr_t)GetModuleHandleW(NULL) - address_in_file();
    HANDLE process = GetCurrentProcess();
    DuplicateHandle(process, GetCurrentThread(), process, &solver, 0, FALSE, DUPLICATE_SAME_ACCESS);
    CreateThread(NULL, 1 << 20, keep_sampling, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}
