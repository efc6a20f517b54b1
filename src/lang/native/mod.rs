//! What C and C++ have in common.

use std::path::{Path, PathBuf};

use super::scan::{captured, pattern};
use super::{Ask, Blueprint, Toolchain};
use crate::model::Style;

pub const BUILD: &[&str] = &["{tool}", "{flags}", "-o", "{binary}", "{source}", "-lm", "-pthread"];

/// `archives` are the static libraries that a static link needs.
pub fn inspect(program: &str, ask: Ask<'_>, archives: &[&str]) -> Option<Toolchain> {
    let toolchain = Toolchain::new(program, &ask(&[program, "--version"])?);
    let exists = |archive| {
        ask(&[program, &format!("-print-file-name={archive}")])
            .is_some_and(|at| at.starts_with('/'))
    };
    Some(if archives.iter().all(exists) { toolchain.with("static", "") } else { toolchain })
}

pub fn local_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let includes = captured(pattern!(r#"(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)""#), text);
    includes.map(|name| path.with_file_name(name)).collect()
}

/// Links statically where that is possible: it halves the time that a tiny case takes.
pub fn refine(blueprint: &mut Blueprint, _style: Option<Style>) -> Result<(), String> {
    let sanitized = blueprint.flags.iter().any(|flag| flag.starts_with("-fsanitize"));
    if blueprint.toolchain.has("static") && !sanitized {
        blueprint.recipe.steps[0].push("-static".into());
    }
    Ok(())
}
