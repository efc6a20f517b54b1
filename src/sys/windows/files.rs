//! Naming and removing files.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::path::{Component, Path, PathBuf, Prefix};
use std::time::{Duration, Instant};

use walkdir::WalkDir;
use windows_sys::Win32::Foundation::{
    ERROR_ACCESS_DENIED, ERROR_DIR_NOT_EMPTY, ERROR_LOCK_VIOLATION, ERROR_SHARING_VIOLATION,
    ERROR_USER_MAPPED_FILE,
};
use windows_sys::Win32::Storage::FileSystem::{
    DELETE, FILE_ATTRIBUTE_HIDDEN, FILE_FLAG_BACKUP_SEMANTICS, FILE_FLAG_DELETE_ON_CLOSE,
    FILE_GENERIC_READ, FILE_SHARE_READ, FILE_SHARE_WRITE, FILE_WRITE_ATTRIBUTES,
};

pub const NULL_DEVICE: &str = "NUL";
/// Windows has no folder of shared memory, and no sandbox that would ask for it.
pub const SHARED_MEMORY: &str = "NUL";

/// How long a virus scanner or an indexer may hold a file that was just written.
const LONGEST_HOLD: Duration = Duration::from_secs(3);

/// Git prints paths in UTF-8, and with `/`.
pub fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    Path::new(&*String::from_utf8_lossy(bytes)).components().collect()
}

/// Solvers that are written for a judge name Linux's devices.
pub fn is_virtual(path: &Path) -> bool {
    ["/dev", "/proc", "/sys"].iter().any(|folder| path.starts_with(folder))
}

/// A device's name counts with any extension. A dot or a space at a name's end is dropped silently, and
/// a colon in it would start a stream of another file.
pub fn is_reserved(name: &OsStr) -> bool {
    let Some(Component::Normal(_)) = Path::new(name).components().next() else { return false };
    let name = name.to_string_lossy().to_uppercase();
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem)
        || port.is_some_and(|it| it.chars().count() == 1 && "123456789¹²³".contains(it))
        || name.ends_with(['.', ' '])
        || name.contains(':')
}

/// No file has such a permission.
pub fn is_executable(_file: &fs::Metadata) -> bool {
    false
}

/// The result lacks `\\?\`, which compilers refuse and no other spelling has. The standard library
/// adds it again wherever a path is too long without it.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    let real = match path.canonicalize() {
        Ok(real) => real,
        // Some drives cannot tell, such as RAM disks and those of cloud storage.
        Err(_) if path.exists() => return std::path::absolute(path),
        Err(error) => return Err(error),
    };
    let mut components = real.components();
    let Some(Component::Prefix(prefix)) = components.next() else { return Ok(real) };
    let start = match prefix.kind() {
        Prefix::VerbatimDisk(letter) => format!("{}:", letter as char),
        Prefix::VerbatimUNC(server, share) => {
            format!(r"\\{}\{}", server.display(), share.display())
        }
        _ => return Ok(real),
    };
    let mut plain = PathBuf::from(start);
    plain.extend(components);
    Ok(plain)
}

pub fn of_any_length(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let mut components = whole.components();
    let Some(Component::Prefix(prefix)) = components.next() else { return whole };
    let start = match prefix.kind() {
        Prefix::Disk(letter) => format!(r"\\?\{}:", letter as char),
        Prefix::UNC(server, share) => format!(r"\\?\UNC\{}\{}", server.display(), share.display()),
        _ => return whole,
    };
    let mut verbatim = PathBuf::from(start);
    verbatim.extend(components);
    verbatim
}

/// A folder cannot be locked, so a hidden file in it is opened for this process alone.
pub fn lock_folder(dir: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create(true).truncate(false).share_mode(0);
    options.attributes(FILE_ATTRIBUTE_HIDDEN).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    loop {
        match once_released(|| options.open(dir.join(".banrye-lock"))) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION as i32) => {}
            outcome => return outcome,
        }
    }
}

/// A folder cannot be locked, so it is opened without letting others remove it.
pub fn hold_shared(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.access_mode(FILE_GENERIC_READ | FILE_WRITE_ATTRIBUTES);
    options.share_mode(FILE_SHARE_READ | FILE_SHARE_WRITE).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    once_released(|| options.open(path))
}

pub fn hold_alone(path: &Path) -> Option<File> {
    File::options().access_mode(DELETE).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(path).ok()
}

/// Tries `change` again for a while, as long as it fails in a way that another program's open file
/// would explain.
pub fn once_released<T>(mut change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const HELD: [u32; 5] = [
        ERROR_ACCESS_DENIED,
        ERROR_SHARING_VIOLATION,
        ERROR_LOCK_VIOLATION,
        ERROR_DIR_NOT_EMPTY,
        ERROR_USER_MAPPED_FILE,
    ];
    let is_held =
        |error: &io::Error| HELD.iter().any(|&it| error.raw_os_error() == Some(it as i32));
    let start = Instant::now();
    loop {
        match change() {
            Err(error) if is_held(&error) && start.elapsed() < LONGEST_HOLD => {
                std::thread::sleep(Duration::from_millis(2).max(start.elapsed() / 4));
            }
            outcome => return outcome,
        }
    }
}

/// A symbolic link takes rights that users lack. So a folder gets a junction, where the file systems
/// allow one, and all else is copied.
pub fn link(original: &Path, place: &Path) -> io::Result<()> {
    if original.is_dir() && junction::create(original, place).is_ok() && place.is_symlink() {
        return Ok(());
    }
    for entry in WalkDir::new(original).follow_links(true) {
        let entry = entry?;
        let below = entry.path().strip_prefix(original).map_err(io::Error::other)?;
        let copy = PathBuf::from_iter(place.iter().chain(below));
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

pub fn remove_all(path: &Path) -> io::Result<()> {
    let facts = fs::symlink_metadata(path)?;
    // A link to a folder is removed as a folder is, and is not followed.
    let is_folder = facts.is_dir() || (facts.is_symlink() && path.is_dir());
    once_released(|| if is_folder { fs::remove_dir_all(path) } else { fs::remove_file(path) })
}

pub fn sends_no_events(_dir: &Path) -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn devices_are_reserved_with_any_extension() {
        let reserved = |name: &&str| is_reserved(name.as_ref());
        assert!(["con", "Aux.in", "com1.tar.gz", "a.", "ab:c"].iter().all(reserved));
        assert!(!["contest", "com10", "C:", "..", "a.con"].iter().any(reserved));
    }

    #[test]
    fn a_folder_in_use_cannot_be_held_alone() {
        let dir = tempfile::tempdir().unwrap();
        let in_use = hold_shared(dir.path()).unwrap();
        assert!(hold_shared(dir.path()).is_ok() && hold_alone(dir.path()).is_none());
        drop(in_use);
        let _alone = hold_alone(dir.path()).unwrap();
        remove_all(dir.path()).unwrap();
    }

    #[test]
    fn a_file_that_another_program_holds_is_removed_once_it_lets_go() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("scanned");
        let mut scanner =
            File::options().write(true).create_new(true).share_mode(0).open(&path).ok();
        let mut tries = 0;
        once_released(|| {
            tries += 1;
            scanner.take_if(|_| tries == 3);
            fs::remove_file(&path)
        })
        .unwrap();
        assert_eq!(tries, 3);
    }

    #[test]
    fn a_real_path_starts_with_its_drive_at_any_length() {
        let dir = tempfile::tempdir().unwrap();
        let long = dir.path().join("a".repeat(150)).join("b".repeat(150));
        fs::create_dir_all(&long).unwrap();
        let real = real_path(&long).unwrap();
        assert!(real.starts_with(real_path(dir.path()).unwrap()) && real.is_dir());
        assert!(!real.to_string_lossy().starts_with(r"\\"));
    }
}
