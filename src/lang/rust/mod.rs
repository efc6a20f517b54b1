//! Rust: a single file, or a binary of a Cargo package.

mod cargo;

use std::path::{Path, PathBuf};

use super::scan::{self, captured, pattern};
use super::{Ask, Blueprint, Spec, Toolchain};
use crate::model::{Dialect, Style, Thrown};

pub static SPEC: Spec = Spec {
    id: "rust",
    name: "Rust",
    extensions: &["rs"],
    tools: &["rustc"],
    install: "install Rust with rustup",
    flags: &["--edition=2021", "-O"],
    build: &[
        "{tool}",
        "{flags}",
        "--crate-name=solver",
        "-Cstrip=debuginfo",
        "-Awarnings",
        "-o",
        "{binary}",
        "{source}",
    ],
    dialect: Dialect { out_of_memory: &["memory allocation of"], thrown },
    inspect,
    local_files,
    refine,
    ..Spec::PLAIN
};

fn inspect(program: &str, ask: Ask<'_>) -> Option<Toolchain> {
    let sysroot = PathBuf::from(ask(&[program, "--print", "sysroot"])?.lines().last()?);
    let real = |name: &str, otherwise: &str| match sysroot.join("bin").join(name) {
        path if path.is_file() => path.to_string_lossy().into_owned(),
        _ => otherwise.to_owned(),
    };
    let rustc = real("rustc", program);
    Some(
        Toolchain::new(&rustc, &ask(&[&rustc, "--version"])?).with("cargo", real("cargo", "cargo")),
    )
}

fn refine(blueprint: &mut Blueprint, _style: Option<Style>) -> Result<(), String> {
    match cargo::Bin::at(&blueprint.path) {
        Some(bin) => bin.refine(blueprint),
        None => Ok(()),
    }
}

fn local_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let named = captured(pattern!(r#"(?:include(?:_str)?!\s*\(|#\[path\s*=)\s*"([^"\n]+)""#), text);
    let mut files: Vec<_> = named.map(|name| path.with_file_name(name)).collect();
    for module in captured(pattern!(r"\bmod\s+(\w+)\s*;"), text) {
        for dir in [path.with_file_name(""), path.with_extension("")] {
            files.extend([dir.join(format!("{module}.rs")), dir.join(module).join("mod.rs")]);
        }
    }
    files
}

fn thrown(stderr: &str, file: &str) -> Option<Thrown> {
    let found = pattern!(r"panicked at ([^\n]+):\n([^\n]*)").captures(stderr)?;
    Some(Thrown { what: format!("panic: {}", &found[2]), line: scan::line_in(&found[1], file) })
}
