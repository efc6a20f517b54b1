//! What each online judge does otherwise than banrye: its flags, and its allowances.

use std::time::Duration;

use super::words;
use crate::model::{LanguageSettings, MB, Platform};

/// As if it stood in `banrye.toml`, below what does stand there.
pub fn habits(platform: Platform, language: &str) -> LanguageSettings {
    use Platform::{Atcoder, Baekjoon, Codeforces, Programmers};
    let flags = |flags: &[&str]| LanguageSettings {
        flags: Some(words(flags)),
        ..LanguageSettings::default()
    };
    let allows = |time_factor, seconds, megabytes: u64| LanguageSettings {
        time_factor: Some(time_factor),
        extra_time: Some(Duration::from_secs(seconds)),
        memory_factor: Some(2.0),
        extra_memory: Some(megabytes * MB),
        ..LanguageSettings::default()
    };
    match (platform, language) {
        (Programmers, "c") => flags(&["-std=gnu11", "-O2"]),
        (Programmers, "cpp") => flags(&["-std=c++17", "-O2"]),
        (Baekjoon, "c") => flags(&["-std=gnu11", "-O2", "-DONLINE_JUDGE", "-DBOJ"]),
        (Baekjoon, "cpp") => flags(&["-std=gnu++17", "-O2", "-DONLINE_JUDGE", "-DBOJ"]),
        (Baekjoon, "java" | "kotlin") => allows(2.0, 1, 16),
        (Baekjoon, "python") => allows(3.0, 2, 32),
        (Baekjoon, "js") => allows(3.0, 2, 0),
        (Atcoder, "c") => flags(&["-std=gnu2x", "-O2", "-DONLINE_JUDGE", "-DATCODER"]),
        (Atcoder, "cpp") => flags(&["-std=gnu++20", "-O2", "-DONLINE_JUDGE", "-DATCODER"]),
        (Codeforces, "c") => flags(&["-std=c11", "-O2", "-DONLINE_JUDGE"]),
        (Codeforces, "cpp") => flags(&["-std=c++20", "-O2", "-DONLINE_JUDGE"]),
        _ => LanguageSettings::default(),
    }
}
