//! Writes into the user's folders. A file appears whole or not at all, and none is replaced unasked.

mod settings;
mod shelf;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use settings::add_settings;
pub use shelf::{Name, NewCase, Placed, Shelf};
use tempfile::NamedTempFile;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot write {}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("{} is there already; choose another name", .0.display())]
    Taken(PathBuf),
    #[error("{0:?} cannot be a case's name; use letters, digits, `-` and `_`")]
    BadName(String),
}

fn failed(path: &Path) -> impl Fn(io::Error) -> StoreError {
    move |cause| match cause.kind() {
        io::ErrorKind::AlreadyExists if path.is_file() => StoreError::Taken(path.into()),
        _ => StoreError::Io { path: path.into(), cause },
    }
}

/// Fails if there is such a file.
pub fn create(path: &Path, contents: &[u8]) -> Result<(), StoreError> {
    let persist = |file: NamedTempFile| file.persist_noclobber(path).map_err(|error| error.error);
    beside(path, contents).and_then(persist).map(drop).map_err(failed(path))
}

/// Keeps the permissions of the file that it replaces, and a link to it.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), StoreError> {
    let write = || {
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        let old = fs::metadata(&real);
        // Such as /dev/stdout, which must be written to and not renamed over.
        if old.as_ref().is_ok_and(|old| !old.is_file()) {
            return fs::write(path, contents);
        }
        let file = beside(&real, contents)?;
        old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
        file.persist(real).map(drop).map_err(|error| error.error)
    };
    write().map_err(failed(path))
}

/// A hidden file in the folder of `path`, which is made if need be.
fn beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let dir = path.parent().filter(|dir| !dir.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(dir)?;
    // Made by hand, to get the usual permissions and not a temporary file's.
    let mut file = tempfile::Builder::new().make_in(dir, |path| File::create_new(path))?;
    file.write_all(contents)?;
    Ok(file)
}
