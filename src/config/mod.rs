//! Reads `banrye.toml` and `problem.toml`.

mod error;
mod field;
#[cfg(test)]
mod fuzz_tests;
mod input;
mod keys;
#[cfg(test)]
mod tests;
mod units;
mod yaml;

use std::fs;
use std::path::{Path, PathBuf};

use toml::de::DeTable;

use error::Fault;
pub use error::error_at;
pub use units::{parse_size, parse_time};
pub use yaml::{Entry, Yaml};

use crate::message::{Message, config};
use crate::model::{MB, Project, Settings};
use crate::sys;
use crate::text::decode;

pub const PROJECT_FILE: &str = "banrye.toml";
pub const PROBLEM_FILE: &str = "problem.toml";
/// What stands for a problem in a pattern of `solvers`.
pub const PLACEHOLDER: &str = "{problem}";
/// What stands for the name of a solver's author there.
pub const AUTHOR: &str = "{author}";

const MAX_FILE: u64 = MB;

/// The nearest `banrye.toml` at or above `start`, or the defaults where there is none.
pub fn project(start: &Path, known_languages: &[&str]) -> Result<Project, Message> {
    let start = if start.is_dir() { start.into() } else { folder_of(start) };
    for dir in std::iter::successors(Some(start.clone()), |dir| folder_above(dir)) {
        if let Some(file) = file_in(&dir, PROJECT_FILE)? {
            let mut project = Project { dir, ..Project::default() };
            read(&file, |table| keys::read_project(table, &mut project, known_languages))?;
            return Ok(project);
        }
    }
    Ok(Project { dir: start, ..Project::default() })
}

/// The settings of a `problem.toml`, on top of `defaults`.
pub fn problem(file: &Path, defaults: &Settings) -> Result<Settings, Message> {
    let mut settings = defaults.clone();
    read(file, |table| keys::read_problem(table, &mut settings))?;
    Ok(settings)
}

fn read(file: &Path, apply: impl FnOnce(&DeTable) -> Result<(), Fault>) -> Result<(), Message> {
    let text = decode::read(file, MAX_FILE)?;
    DeTable::parse(&text)
        .map_err(|error| Fault::syntax(&error, &text))
        .and_then(|table| apply(table.get_ref()))
        .map_err(|fault| fault.in_file(file, &text))
}

/// The file of `dir` that has this name in any letter case.
pub fn file_in(dir: &Path, name: &str) -> Result<Option<PathBuf>, Message> {
    let Ok(entries) = fs::read_dir(dir) else {
        // A folder may let us through without letting us list it.
        return Ok(Some(dir.join(name)).filter(|file| file.is_file()));
    };
    let named = entries.flatten().filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
    only(named.map(|entry| entry.path()))
}

/// The one file among those that spell a configuration file's name.
pub fn only(mut files: impl Iterator<Item = PathBuf>) -> Result<Option<PathBuf>, Message> {
    match (files.next(), files.next()) {
        (Some(first), Some(second)) => {
            Err(config::same_name((&first).min(&second), (&first).max(&second)))
        }
        (first, _) => Ok(first),
    }
}

/// The folder that holds `file`, which is `.` for a bare name.
pub fn folder_of(file: &Path) -> PathBuf {
    file.parent().filter(|dir| !dir.as_os_str().is_empty()).unwrap_or(Path::new(".")).into()
}

/// The folder above `dir`, spelled from the current one as `dir` is.
pub fn folder_above(dir: &Path) -> Option<PathBuf> {
    if dir.file_name().is_some() {
        return Some(folder_of(dir));
    }
    sys::real_path(dir).ok()?.parent()?;
    Some(if dir == Path::new(".") { "..".into() } else { dir.join("..") })
}
