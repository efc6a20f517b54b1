//! Explains a crash in C or C++, with the address and undefined-behaviour sanitizers.

use crate::lang::scan::{self, pattern};
use crate::model::{ErrorPatterns, Thrown};

pub const SANITIZE: &[&str] = &[
    "-g",
    "-O1",
    "-fno-omit-frame-pointer",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/// Short frames, so that the solver's own is within the part of standard error that is kept.
pub const OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:malloc_context_size=0:stack_trace_format='  at %S'",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1:stack_trace_format='  at %S'"),
];

pub const ERROR_PATTERNS: ErrorPatterns = ErrorPatterns {
    out_of_memory: &[
        "std::bad_alloc",
        "allocation-size-too-big",
        "AddressSanitizer: out-of-memory",
    ],
    thrown,
};

fn thrown(stderr: &str, file: &str) -> Option<Thrown> {
    let causes = [
        pattern!(r"after throwing an instance of '([^\n]+)'(?:\n +what\(\): +([^\n]*))?"),
        // These two are the words of Clang's library, and of macOS's and Windows's `assert`.
        pattern!(r"uncaught exception of type ([^\n]+)"),
        pattern!(
            r"(Assertion failed)(?:: |!\s[\s\S]*?Expression: )([^\n]*?)(?:, f(?:ile|unction) |\n|$)"
        ),
        pattern!(r"[^\n]*(Assertion [`'][^\n]*' failed)"),
        pattern!(r"[^\n]*runtime error: ([^\n]+)"),
        pattern!(r"ERROR: AddressSanitizer: (?:attempting )?([\w-]+)"),
    ];
    let found = causes.iter().find_map(|cause| cause.captures(stderr))?;
    let what =
        found.iter().skip(1).flatten().map(|part| part.as_str()).collect::<Vec<_>>().join(": ");
    Some(Thrown { what, line: scan::line_in(&stderr[found.get(0)?.start()..], file) })
}

/// Static data past 2 GB links only in a larger code model. Whether it fits is for the run to show.
pub fn flags_to_retry(words: &str) -> Option<&'static [&'static str]> {
    // GNU ld and gold have the first two wordings, and mold and lld the third.
    let is_too_far =
        pattern!(r"relocation (?:truncated|overflow|[^\n]*out of range)").is_match(words);
    (is_too_far && cfg!(target_arch = "x86_64")).then_some(&["-mcmodel=medium"])
}
