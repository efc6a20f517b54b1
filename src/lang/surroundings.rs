//! Finds what a user keeps around a solver: a virtual environment, `node_modules`, or a library's headers.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use walkdir::{DirEntry, WalkDir};

use crate::sys;

/// These folders are tried at each level before the whole repository is searched.
const USUAL_FOLDERS: [&str; 5] = ["", "ac-library", "testlib", "common", "include"];
const MOST_DEPTH: usize = 6;
const MOST_ENTRIES: usize = 200_000;
/// One search serves all solvers of a run, and `watch` still notices a library that is added.
const SEARCH_LIFE: Duration = Duration::from_secs(5);

/// The folders above `file`, up to the top of its repository. What lies in the home folder is no project's.
pub fn folders_above(file: &Path) -> Vec<PathBuf> {
    let home = std::env::home_dir();
    let mut folders = Vec::new();
    for dir in sys::place(file).ancestors().skip(1) {
        if !folders.is_empty() && (Some(dir) == home.as_deref() || dir.parent().is_none()) {
            break;
        }
        folders.push(dir.to_owned());
        if dir.join(".git").exists() {
            break;
        }
    }
    folders
}

/// The folder in the repository of `file` that holds `header`.
pub fn folder_with(header: &str, file: &Path) -> Option<PathBuf> {
    let above = folders_above(file);
    let mut usual = above.iter().flat_map(|dir| USUAL_FOLDERS.map(|name| dir.join(name)));
    usual.find(|dir| dir.join(header).is_file()).or_else(|| {
        let here = sys::place(".".as_ref());
        let is_top = |dir: &&PathBuf| {
            dir.join(".git").exists() || dir.join("banrye.toml").exists() || **dir == here
        };
        search(above.iter().rfind(is_top)?, header)
    })
}

fn search(top: &Path, header: &str) -> Option<PathBuf> {
    type Searches = HashMap<PathBuf, (Instant, Option<PathBuf>)>;
    static SEARCHES: LazyLock<Mutex<Searches>> = LazyLock::new(Mutex::default);
    let mut searches = SEARCHES.lock();
    if let Some((_, found)) =
        searches.get(&top.join(header)).filter(|(time, _)| time.elapsed() < SEARCH_LIFE)
    {
        return found.clone();
    }
    let is_searched = |entry: &DirEntry| {
        entry.file_type().is_dir()
            && ![".git", "target", "node_modules"].iter().any(|it| entry.file_name() == *it)
    };
    let walk = WalkDir::new(top).max_depth(MOST_DEPTH).sort_by_file_name().into_iter();
    let mut folders =
        walk.filter_entry(is_searched).flatten().take(MOST_ENTRIES).map(DirEntry::into_path);
    let found = folders.find(|dir| dir.join(header).is_file());
    searches.insert(top.join(header), (Instant::now(), found.clone()));
    found
}
