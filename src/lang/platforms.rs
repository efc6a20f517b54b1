//! How each online judge builds and runs a solver: its flags, its defines and its allowances.

use std::time::Duration;

use super::native::standards;
use super::{Toolchain, words};
use crate::model::Platform::{self, Atcoder, Baekjoon, Codeforces, Leetcode, Programmers};
use crate::model::{Allowance, MB};

/// The flags to build with, where the settings give none. If a build fails, the next set is tried.
/// `None` for a language that is built alike everywhere.
pub fn flag_sets(
    platform: Option<Platform>,
    language: &str,
    toolchain: &Toolchain,
) -> Option<Vec<Vec<String>>> {
    match language {
        "c" => Some(vec![c_flags(platform, toolchain)]),
        "cpp" => Some(cpp_flag_sets(platform, toolchain)),
        "rust" => Some(vec![rust_flags(platform)]),
        _ => None,
    }
}

fn c_flags(platform: Option<Platform>, toolchain: &Toolchain) -> Vec<String> {
    let standard = match platform {
        _ if toolchain.has(standards::ONLY_C11) => "-std=gnu11",
        None => "-std=gnu17",
        Some(Programmers | Baekjoon | Leetcode) => "-std=gnu11",
        Some(Atcoder) => "-std=gnu2x",
        Some(Codeforces) => "-std=c11",
    };
    let mut flags = words(&[&[standard, "-O2"], macros(platform)].concat());
    // AtCoder builds C23, which has none of the old forms.
    if platform != Some(Atcoder) {
        flags.extend(standards::old_c_flags(toolchain));
    }
    flags
}

/// A judge lets its user choose among standards, and a newer one refuses some older code, such as
/// `cin >> s + 1` or a global called `size`. So each standard that the judge offers gets its turn.
fn cpp_flag_sets(platform: Option<Platform>, toolchain: &Toolchain) -> Vec<Vec<String>> {
    let (dialect, newest, oldest) = match platform {
        None | Some(Atcoder | Leetcode) => ("gnu++", 23, 20),
        Some(Programmers) => ("c++", 17, 17),
        Some(Baekjoon) => ("gnu++", 26, 14),
        Some(Codeforces) => ("c++", 23, 17),
    };
    let flags = |standard: &str| {
        words(&[&[&*format!("-std={dialect}{standard}"), "-O2"], macros(platform)].concat())
    };
    standards::cpp_standards(toolchain, newest, oldest).into_iter().map(flags).collect()
}

fn macros(platform: Option<Platform>) -> &'static [&'static str] {
    match platform {
        None | Some(Codeforces) => &["-DONLINE_JUDGE"],
        Some(Programmers | Leetcode) => &[],
        Some(Baekjoon) => &["-DONLINE_JUDGE", "-DBOJ"],
        Some(Atcoder) => &["-DONLINE_JUDGE", "-DATCODER"],
    }
}

fn rust_flags(platform: Option<Platform>) -> Vec<String> {
    let cfg: &[&str] = match platform {
        None | Some(Codeforces) => &["--cfg=ONLINE_JUDGE"],
        Some(Atcoder) => &["--cfg=atcoder"],
        Some(Programmers | Baekjoon | Leetcode) => &[],
    };
    words(&[&["--edition=2021", "-O"], cfg].concat())
}

/// The system properties that Java and Kotlin are run with.
pub fn jvm_properties(platform: Option<Platform>) -> &'static [&'static str] {
    match platform {
        None | Some(Atcoder | Codeforces) => &["-DONLINE_JUDGE=true"],
        Some(Baekjoon) => &["-DONLINE_JUDGE=1", "-DBOJ=1"],
        Some(Programmers | Leetcode) => &[],
    }
}

pub fn allowance(platform: Option<Platform>, language: &str) -> Allowance {
    let allows = |time_factor, seconds, megabytes: u64| Allowance {
        time_factor,
        extra_time: Duration::from_secs(seconds),
        memory_factor: 2.0,
        extra_memory: megabytes * MB,
        ..Allowance::NONE
    };
    match (platform, language) {
        (Some(Baekjoon), "java" | "kotlin" | "csharp") => allows(2.0, 1, 16),
        (Some(Baekjoon), "python") => allows(3.0, 2, 32),
        (Some(Baekjoon), "js" | "ts") => allows(3.0, 2, 0),
        (Some(Baekjoon), "ruby") => Allowance { memory_factor: 1.0, ..allows(2.0, 1, 512) },
        _ => Allowance::NONE,
    }
}
