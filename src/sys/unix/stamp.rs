//! Takes the stamp of a file.

use std::fs::{self, File, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;

use crate::sys::FileStamp;

impl FileStamp {
    /// The clock that dates files lags behind the real one by up to this much.
    pub const TICK: Duration = Duration::from_millis(10);

    /// `None` where nothing is at `path`. A link is followed.
    pub fn of(path: &Path) -> Option<Self> {
        Self::with_metadata(path, &fs::metadata(path).ok()?)
    }

    pub fn of_open(file: &File) -> Option<Self> {
        Self::with_metadata(Path::new(""), &file.metadata().ok()?)
    }

    /// Like [`Self::of`], and quicker where the system's metadata says enough.
    pub fn with_metadata(_path: &Path, file: &Metadata) -> Option<Self> {
        Some(Self {
            device: file.dev(),
            inode: file.ino(),
            len: file.len(),
            changed_seconds: file.ctime(),
            changed_nanos: file.ctime_nsec(),
        })
    }
}
