//! Finds the files of a repository that may hold examples, and the problem that each is for.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::config::{self, PROBLEM_FILE, folder_of};
use crate::message::{Message, import};
use crate::model::Project;
use crate::{discover, lang};

pub struct Find {
    pub file: PathBuf,
    pub kind: Kind,
    /// The problem's folder. `None` where the solver that the examples are for is gone.
    pub dir: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Readme,
    /// What CPH or cargo-compete has stored.
    Tests,
    /// A solver, whose comments may have examples.
    Solver,
}

/// Returns the files that were found, and an error for each folder that could not be listed.
pub fn below(root: &Path) -> (Vec<Find>, Vec<Message>) {
    let (files, failures) = files(root);
    let project = Project::default();
    let is_solver = |file: &&PathBuf| lang::name_of(&project, file).is_some();
    let mut solvers = HashMap::<&OsStr, Vec<&Path>>::new();
    for file in files.iter().filter(is_solver) {
        solvers.entry(file.file_name().unwrap_or_default()).or_default().push(file);
    }
    let mut finds = Vec::new();
    for file in &files {
        let (kind, dir) = if is_readme(file) {
            (Kind::Readme, Some(folder_of(file)))
        } else if let Some(name) = name_in_cph_file(file) {
            // A solver may have been moved since CPH stored its tests.
            let beside = Some(folder_of(&folder_of(file)).join(name)).filter(|it| it.is_file());
            let moved =
                solvers.get(OsStr::new(name)).filter(|all| all.len() == 1).map(|all| all[0]);
            (Kind::Tests, beside.as_deref().or(moved).map(problem_of))
        } else if let Some(binary) = binary_of_suite(file) {
            (Kind::Tests, binary.is_file().then(|| problem_of(&binary)))
        } else if is_solver(&file) {
            (Kind::Solver, Some(problem_of(file)))
        } else {
            continue;
        };
        finds.push(Find { file: file.clone(), kind, dir });
    }
    // The repository's own README must not turn all of it into one problem.
    let is_own = |find: &Find| {
        find.kind == Kind::Readme
            && folder_of(&find.file)
                == root.strip_prefix(".").ok().filter(|it| *it != "").unwrap_or(root)
    };
    if finds.iter().any(|find| find.kind != Kind::Solver && !is_own(find)) {
        finds.retain(|find| !is_own(find));
    }
    (finds, failures)
}

fn files(root: &Path) -> (Vec<PathBuf>, Vec<Message>) {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_hidden = name.starts_with('.') && name != ".cph" && !name.ends_with(".prob");
        entry.depth() == 0
            || !(is_hidden
                || name == "node_modules"
                || name == "target"
                || entry.path().join("pyvenv.cfg").exists())
    };
    let (mut files, mut failures) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_searched) {
        match entry {
            Ok(file) if file.file_type().is_file() => {
                files.push(file.path().strip_prefix(".").unwrap_or(file.path()).into());
            }
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                failures.extend(error.into_io_error().map(|cause| import::in_file(path, cause)));
            }
        }
    }
    (files, failures)
}

fn is_readme(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.eq_ignore_ascii_case("readme.md"))
}

/// CPH keeps the tests of `a.cpp` in `.cph/.a.cpp_HASH.prob`.
fn name_in_cph_file(file: &Path) -> Option<&str> {
    let name = file.file_name()?.to_str()?.strip_prefix('.')?.strip_suffix(".prob")?;
    name.rsplit_once('_').map(|(solver, _hash)| solver)
}

/// cargo-compete keeps the tests of `src/bin/a.rs` in `testcases/a.yml`.
fn binary_of_suite(file: &Path) -> Option<PathBuf> {
    let suites = file
        .parent()
        .filter(|dir| dir.ends_with("testcases") && file.extension() == Some("yml".as_ref()))?;
    let package = suites.parent().filter(|dir| dir.join("Cargo.toml").is_file())?;
    Some(package.join("src/bin").join(file.with_extension("rs").file_name()?))
}

/// A solver beside a `problem.toml` is that problem's, and any other has a problem of its own.
fn problem_of(solver: &Path) -> PathBuf {
    let dir = folder_of(solver);
    let has_settings = matches!(config::file_in(&dir, PROBLEM_FILE), Ok(Some(_)));
    if has_settings { dir } else { discover::namesake_folder(solver) }
}
