//! Finds the folder or the lone file that a user already keeps for a problem of an online judge.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{folder, named, names, sources, variants};
use crate::model::Project;

const MOST_DEPTH: usize = 8;
const MOST_ENTRIES: usize = 200_000;

/// The folder for the cases of the one problem below `root` that has this number. `site` is the
/// name of its judge, and keeps it from a problem of another judge.
pub fn folder_by_number(root: &Path, site: &str, number: &str) -> Option<PathBuf> {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || folder::SKIPPED.contains(&&*name))
    };
    let walk = WalkDir::new(root).min_depth(1).max_depth(MOST_DEPTH).sort_by_file_name();
    let mut found: Vec<PathBuf> = Vec::new();
    for entry in walk.into_iter().filter_entry(is_searched).flatten().take(MOST_ENTRIES) {
        let (path, is_dir) = (names::tidy(entry.path()), entry.file_type().is_dir());
        let name = if is_dir { names::folder_name(&path) } else { names::stem(&path) };
        let has_number = variants::problem_keys(&name).iter().any(|key| key == number)
            || variants::number(&name).is_some_and(|own| own == number);
        if !has_number || variants::is_of_another_judge(&path, site) {
            continue;
        }
        let dir = match is_dir {
            true => path,
            false if sources::is_source(&Project::default(), &path) => {
                named::problem_folder(&path).ok()?
            }
            false => continue,
        };
        if !found.iter().any(|known| dir.starts_with(known)) {
            found.push(dir);
        }
    }
    found.pop().filter(|_| found.is_empty())
}
