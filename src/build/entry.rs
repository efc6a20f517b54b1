//! One folder of the cache.
//!
//! It is built in place by whoever holds its lock, and counts as built once its seal, a digest of
//! every file, is written. So a build that was cut short and a file that was damaged look alike.

use std::fs::{self, File, TryLockError};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::{BuildError, cache};
use crate::model::MB;
use crate::sys::{self, Cancel};

const LOCK: &str = ".lock";
const SEAL: &str = ".seal";

/// A larger file, such as a precompiled header, is known by its size and time, not read.
const MOST_HASHED: u64 = 8 * MB;

pub struct Entry {
    dir: String,
    /// A shared lock on the folder, which says that it is in use.
    lease: File,
}

impl Entry {
    pub fn open(dir: &Path) -> io::Result<Self> {
        let name = dir.to_str().ok_or_else(|| io::Error::other("its path is not UTF-8"))?;
        loop {
            let lease = File::open(dir)
                .or_else(|_| fs::create_dir_all(dir).and_then(|()| File::open(dir)))?;
            lease.lock_shared()?;
            // Another run may have trimmed it away while this one waited for the lock.
            if lease.metadata()?.nlink() > 0 && dir.exists() {
                // Only decides what is trimmed first.
                let _ = lease.set_modified(SystemTime::now());
                return Ok(Self { dir: name.to_owned(), lease });
            }
        }
    }

    pub fn dir(&self) -> &str {
        &self.dir
    }

    pub fn into_lease(self) -> File {
        self.lease
    }

    pub fn is_whole(&self) -> bool {
        let sealed = fs::read_to_string(Path::new(&self.dir).join(SEAL));
        sealed.is_ok_and(|sealed| self.digest().is_ok_and(|digest| digest == sealed))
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

    /// Leaves nothing here but `files`.
    pub fn stage(&self, files: &[(String, String)]) -> Result<(), BuildError> {
        let write = || {
            for old in fs::read_dir(&self.dir)? {
                let old = old?;
                if old.file_name() != LOCK {
                    sys::remove_all(&old.path())?;
                }
            }
            files.iter().try_for_each(|(name, text)| {
                let path = Path::new(&self.dir).join(name);
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                fs::write(path, text)
            })
        };
        write().map_err(|error| self.unusable(&error))
    }

    pub fn seal(&self) -> Result<(), BuildError> {
        let sealed =
            self.digest().and_then(|digest| fs::write(Path::new(&self.dir).join(SEAL), digest));
        sealed.map_err(|error| self.unusable(&error))
    }

    fn digest(&self) -> io::Result<String> {
        let mut hasher = blake3::Hasher::new();
        // What is built holds its own path, so a cache that was moved has to be built again.
        hasher.update(self.dir.as_bytes());
        for file in WalkDir::new(&self.dir).sort_by_file_name() {
            let file = file?;
            if !file.file_type().is_file() || file.file_name() == LOCK || file.file_name() == SEAL {
                continue;
            }
            let facts = fs::metadata(file.path())?;
            hasher.update(file.file_name().as_encoded_bytes());
            hasher.update(&facts.len().to_le_bytes()).update(&(facts.mode() & 0o100).to_le_bytes());
            if facts.len() > MOST_HASHED {
                hasher.update(&facts.mtime().to_le_bytes());
            } else {
                hasher.update_reader(File::open(file.path())?)?;
            }
        }
        Ok(cache::name(&hasher))
    }

    fn unusable(&self, error: &io::Error) -> BuildError {
        cache::unusable(Path::new(&self.dir), error)
    }
}
