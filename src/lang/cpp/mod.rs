//! C++.

use super::scan::pattern;
use super::{Spec, native};
use crate::model::{Dialect, Thrown};

pub static SPEC: Spec = Spec {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "c++", "clang++"],
    install: "install GCC (Debian, Ubuntu: apt install g++; macOS: xcode-select --install)",
    flags: &["-std=gnu++20", "-O2", "-DONLINE_JUDGE"],
    build: native::BUILD,
    dialect: Dialect { out_of_memory: &["std::bad_alloc"], thrown },
    inspect: |program, ask| native::inspect(program, ask, &["libc.a", "libm.a", "libstdc++.a"]),
    local_files: native::local_files,
    refine: native::refine,
    ..Spec::PLAIN
};

fn thrown(stderr: &str, _file: &str) -> Option<Thrown> {
    let found = pattern!(r"after throwing an instance of '([^\n]+)'(?:\n +what\(\): +([^\n]*))?")
        .captures(stderr)?;
    let what = found
        .get(2)
        .map_or_else(|| found[1].to_owned(), |why| format!("{}: {}", &found[1], why.as_str()));
    Some(Thrown { what, line: None })
}
