//! Finds the problem that a path lies in, by looking upwards.

use std::path::{Path, PathBuf};

use super::folder::{Folder, Lister, Listing};
use super::{library_checker, names};
use crate::config::{PROBLEM_FILE, folder_above};
use crate::model::Project;
use crate::{lang, solvers};

/// How many groups deep below a test folder a path is still traced back to its problem.
const MAX_GROUPS: usize = 4;

/// The folder above the solver folders that `dir` is one of, or else `dir`.
pub fn above_solver_folders(dir: &Path) -> PathBuf {
    let is_library_checkers = |above: &PathBuf| {
        dir.ends_with(library_checker::SOLVERS) && library_checker::is_package(&list(above))
    };
    folder_above(dir)
        .filter(is_library_checkers)
        .unwrap_or_else(|| climb(dir, names::is_solver_folder))
}

/// The Cargo package whose `src`, `src/bin` or `src/bin/NAME` is `dir`.
pub fn cargo_package(dir: &Path) -> Option<PathBuf> {
    let mut nearby = std::iter::once(dir.to_path_buf()).chain(folder_above(dir));
    let bin = nearby.find(|dir| names::folder_name(dir) == "bin");
    let src = match bin.filter(|_| names::folder_name(dir) != "src") {
        Some(bin) => folder_above(&bin)?,
        None => dir.into(),
    };
    folder_above(&src)
        .filter(|up| names::folder_name(&src) == "src" && up.join("Cargo.toml").exists())
}

/// The problem that `dir` is a test folder of, or lies in a test folder of.
///
/// A name is not proof: people also keep whole problems in `~/test` or under `/data`. So a folder
/// with solvers of its own stays a problem or a root, unless the folder above has solvers too.
pub fn above_test_folders(dir: &Path, project: &Project) -> Option<PathBuf> {
    let upwards = std::iter::successors(Some(dir.to_path_buf()), |dir| folder_above(dir));
    let mut passed = Vec::new();
    let mut owner = None;
    for dir in upwards.take(MAX_GROUPS + 1) {
        let name = names::folder_name(&dir);
        if names::is_test_folder(&name) {
            let above = climb(&dir, names::is_test_folder);
            owner = Some((above, names::is_any(&name, &["secret", "sample"])));
        }
        passed.push(dir);
        if owner.is_some() {
            break;
        }
    }
    let (owner, package) = owner?;
    if passed.iter().any(|dir| is_configured(dir)) {
        return None;
    }
    let holds_solvers = |dir: &Path| has_solvers(dir, project);
    let below = list(dir).folders;
    let own = passed.iter().any(|dir| holds_solvers(dir))
        || below.iter().any(|folder| holds_solvers(&folder.path));
    let inside = match passed.len() {
        1 => !own || holds_solvers(&owner),
        _ => !own && (package || holds_solvers(&owner)),
    };
    inside.then_some(owner)
}

fn climb(dir: &Path, belongs_above: fn(&str) -> bool) -> PathBuf {
    let mut dir = dir.to_path_buf();
    while belongs_above(&names::folder_name(&dir))
        && !is_configured(&dir)
        && let Some(above) = folder_above(&dir)
    {
        dir = above;
    }
    dir
}

/// Errors are ignored here, since the walk that follows reports them.
fn list(dir: &Path) -> Listing {
    Folder::at(dir).and_then(|folder| Lister::default().list(&folder)).unwrap_or_default()
}

fn is_configured(dir: &Path) -> bool {
    list(dir).has_settings()
}

fn has_solvers(dir: &Path, project: &Project) -> bool {
    let listing = list(dir);
    listing.has(PROBLEM_FILE)
        || solvers::find(&names::folder_name(dir)).is_some()
        || listing.folders.iter().any(|folder| names::is_solver_folder(&folder.name))
        || listing.files.iter().any(|file| lang::name_of(project, &file.path).is_some())
}
