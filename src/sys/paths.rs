//! Spellings of a path that can be compared.

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use std::sync::LazyLock;

use super::real_path;

/// Absolute, and without `.` or `..`. It does not look at the disk, so links stay as they are.
pub fn place(path: &Path) -> PathBuf {
    // The path of the current folder never changes.
    static HERE: LazyLock<PathBuf> = LazyLock::new(|| std::env::current_dir().unwrap_or_default());
    let mut place = HERE.clone();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = place.pop(),
            other => place.push(other),
        }
    }
    place
}

/// Where the current folder was replaced, makes relative paths start at the one that took its place.
pub fn reenter_current_folder() {
    // While there is none, they lead nowhere, and whoever uses one says so.
    let _ = std::env::set_current_dir(place(Path::new(".")));
}

/// The same for every spelling of a path, also of a file that is gone. A link is not its target.
pub fn identity(path: &Path) -> PathBuf {
    let real = match path.parent().zip(path.file_name()) {
        Some((dir, name)) => real_path(&Path::new(".").join(dir)).map(|dir| dir.join(name)),
        None => real_path(path),
    };
    real.unwrap_or_else(|_| path.into())
}

/// A path as it is shown and reported: with `/` on every system, as git and GitHub have it. Windows
/// takes that spelling too.
pub fn shown(path: impl AsRef<Path>) -> String {
    path.as_ref().to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
