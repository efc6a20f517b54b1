//! One folder of the cache.
//!
//! It is built in place by whoever holds its lock, and counts as built once its seal, a digest of
//! every file, is written. So a build that was cut short and a file that was damaged look alike.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::{BuildError, cache};
use crate::lang::Recipe;
use crate::message::build as say;
use crate::model::MB;
use crate::sys::{self, Cancel, FileStamp};

const LOCK: &str = ".lock";
const SEAL: &str = ".seal";
/// The record of what the build read outside its folder.
const INPUTS: &str = ".inputs";

/// A larger file, such as a precompiled header, is known by its size and time, not read.
const MOST_HASHED: u64 = 8 * MB;

/// Files of the cache, as they were when they were known to be whole.
#[derive(Debug, Clone, Default)]
pub struct Stamps(Vec<(PathBuf, FileStamp)>);

impl Stamps {
    pub fn extend(&mut self, more: &Self) {
        self.0.extend(more.0.iter().cloned());
    }

    /// Whether no file has been removed or written to since.
    pub fn still_hold(&self) -> bool {
        self.0.iter().all(|(path, stamp)| FileStamp::of(path) == Some(*stamp))
    }
}

pub struct Entry {
    dir: String,
    /// A shared lock on the folder, which says that it is in use.
    lease: Arc<File>,
}

impl Entry {
    pub fn open(dir: &Path) -> io::Result<Self> {
        let name = dir.to_str().ok_or_else(|| io::Error::other(say::path_not_utf8()))?;
        loop {
            let lease = sys::hold_shared(dir)
                .or_else(|_| fs::create_dir_all(dir).and_then(|()| sys::hold_shared(dir)))?;
            // Another run may have trimmed it away while this one waited for the lock.
            let entry = Self { dir: name.to_owned(), lease: Arc::new(lease) };
            if !entry.is_removed() {
                // This time only decides what is trimmed first.
                let _ = entry.lease.set_modified(SystemTime::now());
                return Ok(entry);
            }
        }
    }

    pub fn dir(&self) -> &str {
        &self.dir
    }

    /// The folder stays in the cache for as long as this is held.
    pub fn lease(&self) -> Arc<File> {
        Arc::clone(&self.lease)
    }

    pub fn inputs_file(&self) -> PathBuf {
        Path::new(&self.dir).join(INPUTS)
    }

    /// `None` unless it is built and undamaged.
    pub fn verify(&self) -> Option<Stamps> {
        let sealed = fs::read_to_string(Path::new(&self.dir).join(SEAL)).ok()?;
        let (digest, stamps) = self.digest().ok()?;
        (digest == sealed).then_some(stamps)
    }

    /// Whether the folder that was opened is no longer the one at its path.
    pub fn is_removed(&self) -> bool {
        let opened = FileStamp::of_open(&self.lease);
        let now = FileStamp::of(self.dir.as_ref());
        !opened.is_some_and(|opened| now.is_some_and(|now| now.is_same_file(&opened)))
    }

    /// Waits for the right to write here, which lasts as long as the file that is returned.
    pub fn take_turn(&self, cancel: &Cancel) -> Result<File, BuildError> {
        let lock =
            File::create(Path::new(&self.dir).join(LOCK)).map_err(|error| self.unusable(&error))?;
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::Error(error)) => return Err(self.unusable(&error)),
                Err(TryLockError::WouldBlock) if cancel.is_set() => {
                    return Err(BuildError::Cancelled);
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            }
        }
    }

    /// Whether a thread or another run has its turn here now.
    pub fn is_being_built(&self) -> bool {
        let lock = File::open(Path::new(&self.dir).join(LOCK));
        lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Leaves nothing here but the files and links of `recipe`.
    pub fn stage(&self, recipe: &Recipe) -> Result<(), BuildError> {
        let place = |name: &str| {
            let path = Path::new(&self.dir).join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
        };
        let write = || {
            for old in fs::read_dir(&self.dir)? {
                let old = old?;
                if old.file_name() != LOCK {
                    sys::remove_all(&old.path())?;
                }
            }
            for (name, text) in copies(recipe) {
                fs::write(place(name)?, text)?;
            }
            for (name, original) in &recipe.links {
                sys::link(original.as_ref(), &place(name)?)?;
            }
            Ok(())
        };
        write().map_err(|error| self.unusable(&error))
    }

    /// Whether a file that was staged is now missing or cut short.
    pub fn has_lost_files(&self, recipe: &Recipe) -> bool {
        copies(recipe).any(|(name, text)| match fs::read(Path::new(&self.dir).join(name)) {
            Ok(bytes) => bytes.len() < text.len() && text.as_bytes().starts_with(&bytes),
            Err(_) => true,
        })
    }

    /// `inputs` is the stored form of the build's record.
    pub fn seal(&self, inputs: &[u8]) -> Result<Stamps, BuildError> {
        let write = || {
            fs::write(self.inputs_file(), inputs)?;
            let (digest, stamps) = self.digest()?;
            fs::write(Path::new(&self.dir).join(SEAL), digest)?;
            Ok(stamps)
        };
        write().map_err(|error| self.unusable(&error))
    }

    fn digest(&self) -> io::Result<(String, Stamps)> {
        let mut hasher = blake3::Hasher::new();
        let mut stamps = Vec::new();
        // What is built holds its own path, so a cache that was moved has to be built again.
        hasher.update(self.dir.as_bytes());
        for file in WalkDir::new(&self.dir).sort_by_file_name() {
            let file = file?;
            if !file.file_type().is_file() || file.file_name() == LOCK || file.file_name() == SEAL {
                continue;
            }
            let facts = fs::metadata(file.path())?;
            hasher.update(file.file_name().as_encoded_bytes());
            hasher.update(&facts.len().to_le_bytes()).update(&[sys::is_executable(&facts).into()]);
            if facts.len() > MOST_HASHED {
                let modified = facts.modified()?.duration_since(SystemTime::UNIX_EPOCH);
                hasher.update(&modified.unwrap_or_default().as_secs().to_le_bytes());
            } else {
                hasher.update_reader(File::open(file.path())?)?;
            }
            if file.file_name() != INPUTS {
                let stamp = FileStamp::with_metadata(file.path(), &facts);
                stamps.push((file.into_path(), stamp.ok_or(io::ErrorKind::NotFound)?));
            }
        }
        Ok((cache::name(&hasher), Stamps(stamps)))
    }

    fn unusable(&self, error: &io::Error) -> BuildError {
        cache::unusable(Path::new(&self.dir), error)
    }
}

fn copies(recipe: &Recipe) -> impl Iterator<Item = &(String, String)> {
    recipe.files.iter().filter(|(name, _)| !recipe.links.contains_key(name))
}
