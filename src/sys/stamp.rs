//! Tells whether a file has changed, without reading it.

use std::time::{Duration, SystemTime};

/// What the file system says of a file. Every write changes it, and no program can set it back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FileStamp {
    pub(super) device: u64,
    pub(super) inode: u64,
    pub(super) len: u64,
    pub(super) changed_seconds: i64,
    pub(super) changed_nanos: i64,
}

impl FileStamp {
    /// Whether both are stamps of one file, which may have changed in between.
    pub fn is_same_file(&self, other: &Self) -> bool {
        (self.device, self.inode) == (other.device, other.inode)
    }

    /// Whether the file may have been written between `start` and now.
    pub fn may_have_changed_since(&self, start: SystemTime) -> bool {
        // Some file systems keep only whole or even seconds.
        let lag = if self.changed_nanos == 0 { Duration::from_secs(2) } else { Self::TICK };
        let since_epoch =
            Duration::new(self.changed_seconds.max(0) as u64, self.changed_nanos as u32);
        let changed = SystemTime::UNIX_EPOCH + since_epoch;
        // A time in the future comes from another machine's clock, and says nothing.
        changed + lag > start && changed < SystemTime::now() + Duration::from_secs(2)
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let Self { device, inode, len, changed_seconds, changed_nanos } = self;
        [device, inode, len, changed_seconds as u64, changed_nanos as u64]
            .map(u64::to_le_bytes)
            .concat()
    }
}
