//! Writes into the user's folders. A file appears whole or not at all, and none is replaced unasked.

mod case_store;
mod settings;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use case_store::{CaseStore, Name, NewCase, Placed};
pub use settings::{add_settings, append_table};
use tempfile::{NamedTempFile, PathPersistError, TempPath};

use crate::config::folder_of;
use crate::message::{Message, store};
use crate::sys;

fn write_error(path: &Path) -> impl Fn(io::Error) -> Message {
    move |cause| match cause.kind() {
        io::ErrorKind::AlreadyExists if path.is_file() => store::taken(path),
        _ => store::cannot_write(path, cause),
    }
}

/// Fails with [`store::taken`] if there is such a file.
pub fn create(path: &Path, contents: &[u8]) -> Result<(), Message> {
    let persist = |file| persist(file, |file| file.persist_noclobber(sys::of_any_length(path)));
    temporary_beside(path, contents).and_then(persist).map_err(write_error(path))
}

/// Gives `file` its name by `rename`. On Windows, that fails while a virus scanner reads either file.
fn persist(
    file: NamedTempFile,
    rename: impl Fn(TempPath) -> Result<(), PathPersistError>,
) -> io::Result<()> {
    let mut waiting = Some(file.into_temp_path());
    sys::once_released(|| {
        waiting.take().map_or(Ok(()), &rename).map_err(|failure| {
            waiting = Some(failure.path);
            failure.error
        })
    })
}

pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Message> {
    let draft = Draft::new(path)?;
    draft.file()?.write_all(contents).map_err(write_error(path))?;
    draft.finish()
}

/// A file that is being written, and that replaces the one at its path once it is finished.
/// The old one's permissions stay, and so does a link to it.
pub struct Draft {
    path: PathBuf,
    file: NamedTempFile,
}

impl Draft {
    pub fn new(path: &Path) -> Result<Self, Message> {
        let path = sys::real_path(path).unwrap_or_else(|_| path.into());
        let start = || match fs::metadata(&path) {
            Ok(old) if !old.is_file() => Err(io::Error::other(store::not_a_file())),
            Ok(old) => {
                let file = temporary_beside(&path, &[])?;
                file.as_file().set_permissions(old.permissions())?;
                Ok(file)
            }
            Err(_) => temporary_beside(&path, &[]),
        };
        let file = start().map_err(write_error(&path))?;
        Ok(Self { path, file })
    }

    pub fn file(&self) -> Result<File, Message> {
        self.file.as_file().try_clone().map_err(write_error(&self.path))
    }

    pub fn finish(self) -> Result<(), Message> {
        persist(self.file, |file| file.persist(sys::of_any_length(&self.path)))
            .map_err(write_error(&self.path))
    }
}

fn check_names(path: &Path) -> io::Result<()> {
    match path.iter().find(|name| sys::is_reserved(name)) {
        Some(name) => Err(io::Error::other(store::reserved_name(name.to_string_lossy()))),
        None => Ok(()),
    }
}

/// A hidden file in the folder of `path`, which is made if need be.
fn temporary_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    // From here on Ctrl-C only sets a flag, so that a case is never left half written.
    sys::catch_interrupts()?;
    check_names(path)?;
    let dir = sys::of_any_length(&folder_of(path));
    fs::create_dir_all(&dir)?;
    // The file is created here, so that it gets the usual permissions and not a temporary file's.
    let mut file = tempfile::Builder::new().make_in(dir, |path| File::create_new(path))?;
    file.write_all(contents)?;
    Ok(file)
}
