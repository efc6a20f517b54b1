//! C.

use super::{Spec, native};

pub static SPEC: Spec = Spec {
    id: "c",
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    install: "install GCC (Debian, Ubuntu: apt install gcc; macOS: xcode-select --install)",
    flags: &["-std=gnu17", "-O2", "-DONLINE_JUDGE"],
    build: native::BUILD,
    inspect: |program, ask| native::inspect(program, ask, &["libc.a", "libm.a"]),
    local_files: native::local_files,
    refine: native::refine,
    ..Spec::PLAIN
};
