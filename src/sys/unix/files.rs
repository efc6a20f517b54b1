//! Naming and removing files.

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// A file that is always empty, and that drops what is written to it.
pub const NULL_DEVICE: &str = "/dev/null";
/// Where the C library keeps named semaphores.
pub const SHARED_MEMORY: &str = "/dev/shm";

/// A path as a tool such as git prints it.
pub fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    OsStr::from_bytes(bytes).into()
}

/// Whether `path` names a device or a fact of the system, and no stored file.
pub fn is_virtual(path: &Path) -> bool {
    ["/dev", "/proc", "/sys"].iter().any(|folder| path.starts_with(folder))
}

/// Whether a part of a path would name a device, or another file than it seems to.
pub fn is_reserved(_name: &OsStr) -> bool {
    false
}

pub fn is_executable(file: &fs::Metadata) -> bool {
    file.permissions().mode() & 0o100 != 0
}

/// Absolute, and with every link followed.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// The spelling for a crate that calls the system itself, where the system limits a path's length.
pub fn of_any_length(path: &Path) -> PathBuf {
    path.into()
}

/// Waits until no other process has locked `dir` so. The lock lasts as long as the file.
pub fn lock_folder(dir: &Path) -> io::Result<File> {
    let folder = File::open(dir)?;
    folder.lock().map(|()| folder)
}

/// Opens a file or a folder, and so says that it is in use.
pub fn hold_shared(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    file.lock_shared().map(|()| file)
}

/// `None` while it is in use. Otherwise nobody can start to use it until the file is dropped.
pub fn hold_alone(path: &Path) -> Option<File> {
    File::open(path).ok().filter(|file| file.try_lock().is_ok())
}

/// Here no other program's open file keeps one from being renamed or removed.
pub fn once_released<T>(mut change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    change()
}

/// Makes `place` a symbolic link to `original`.
pub fn link(original: &Path, place: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, place)
}

/// Removes a file or a whole folder, also one that its owner has made unreadable.
pub fn remove_all(path: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(path)?.is_dir() {
        return fs::remove_file(path);
    }
    fs::remove_dir_all(path).or_else(|_| {
        fs::set_permissions(path, Permissions::from_mode(0o700))?;
        fs::read_dir(path)?.try_for_each(|entry| remove_all(&entry?.path()))?;
        fs::remove_dir(path)
    })
}
