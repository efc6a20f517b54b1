//! Finds out which C and C++ a compiler takes.

use std::fs;

use crate::lang::{Ask, Toolchain, words};
use crate::sys::NULL_DEVICE;

/// Each C++ standard by its year, newest first, with the name that most compilers know it by.
const CPP: [(u32, &str); 5] = [(26, "2c"), (23, "2b"), (20, "2a"), (17, "17"), (14, "14")];

const NEWEST_CPP: &str = "newest_cpp";
const OLD_C: &str = "old_c";
/// The fact of a compiler as old as the MinGW that many still install.
pub const ONLY_C11: &str = "only_c11";

/// C that older compilers take with a warning, and GCC 14 and Clang 16 refuse.
const OLD_C_SAMPLE: &str = "main() { int *p = 1; char *q = p; return undeclared(q); }\n";

/// The flags that may make a compiler take it: none, GCC's, and Clang's.
const OLD_C_FLAGS: [&[&str]; 3] = [
    &[],
    &["-fpermissive"],
    &[
        "-Wno-error=implicit-int",
        "-Wno-error=implicit-function-declaration",
        "-Wno-error=int-conversion",
        "-Wno-error=incompatible-pointer-types",
        "-Wno-error=return-type",
    ],
];

pub fn inspect_cpp(toolchain: Toolchain, ask: Ask<'_>) -> Toolchain {
    let is_known = |name: &str| {
        let flag = format!("-std=gnu++{name}");
        ask(&[&toolchain.program, &flag, "-E", "-x", "c++", NULL_DEVICE]).is_some()
    };
    match CPP.into_iter().find(|(_, name)| is_known(name)) {
        Some((year, _)) => toolchain.with(NEWEST_CPP, year.to_string()),
        None => toolchain,
    }
}

pub fn inspect_c(toolchain: Toolchain, ask: Ask<'_>) -> Toolchain {
    let probe = || {
        let dir = tempfile::tempdir().ok()?;
        let sample = dir.path().join("old.c");
        fs::write(&sample, OLD_C_SAMPLE).ok()?;
        let command = [&toolchain.program, "-std=gnu11", "-fsyntax-only", sample.to_str()?];
        OLD_C_FLAGS.into_iter().find(|flags| ask(&[&command[..], flags].concat()).is_some())
    };
    let flags = probe().unwrap_or_default().join(" ");
    let is_recent =
        ask(&[&toolchain.program, "-std=gnu2x", "-E", "-x", "c", NULL_DEVICE]).is_some();
    let toolchain = toolchain.with(OLD_C, flags);
    if is_recent { toolchain } else { toolchain.with(ONLY_C11, "") }
}

/// The names for `-std` of the standards from the year `newest` back to `oldest` that the compiler
/// takes, newest first. A compiler that takes none of them gets the newest that it does take.
pub fn cpp_standards(toolchain: &Toolchain, newest: u32, oldest: u32) -> Vec<&'static str> {
    let known = toolchain.facts.get(NEWEST_CPP).and_then(|year| year.parse().ok()).unwrap_or(17);
    let years = oldest.min(known)..=newest.min(known);
    CPP.into_iter().filter(|(year, _)| years.contains(year)).map(|(_, name)| name).collect()
}

/// The flags with which the compiler takes an implicit `int`, implicit declarations and the like.
pub fn old_c_flags(toolchain: &Toolchain) -> Vec<String> {
    let flags = toolchain.facts.get(OLD_C).map_or("", String::as_str);
    words(&Vec::from_iter(flags.split_whitespace()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_standard_is_one_that_both_the_judge_and_the_compiler_have() {
        let compiler = |year: &str| Toolchain::default().with(NEWEST_CPP, year);
        assert_eq!(cpp_standards(&compiler("26"), 23, 17), ["2b", "2a", "17"]);
        assert_eq!(cpp_standards(&compiler("20"), 26, 17), ["2a", "17"]);
        assert_eq!(cpp_standards(&compiler("17"), 23, 20), ["17"]);
    }
}
