//! Finds the file that a user means where its name cannot be typed. BaekjoonHub writes each space
//! of a name as U+2005, and macOS stores Hangul decomposed.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::names;
use crate::text::display::as_typed;

/// `path`, with each part that does not exist replaced by the one entry that looks the same.
pub fn as_stored(path: &Path) -> PathBuf {
    if path.exists() {
        return path.into();
    }
    let mut stored = PathBuf::new();
    for part in path {
        let lookalike = if stored.join(part).exists() { None } else { lookalike(&stored, part) };
        stored.push(lookalike.as_deref().unwrap_or(part));
    }
    if stored == path { path.into() } else { stored }
}

fn lookalike(dir: &Path, name: &OsStr) -> Option<std::ffi::OsString> {
    let look = |name: &OsStr| as_typed(&names::text(name));
    let entries = Path::new(".").join(dir).read_dir().ok()?.flatten();
    let wanted = look(name);
    let mut alike = entries.map(|entry| entry.file_name()).filter(|it| look(it) == wanted);
    alike.next().filter(|_| alike.next().is_none())
}
