//! Takes the stamp of a file.

use std::fs::{File, Metadata};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::time::Duration;

use windows_sys::Win32::Storage::FileSystem::{
    BY_HANDLE_FILE_INFORMATION, FILE_BASIC_INFO, FILE_FLAG_BACKUP_SEMANTICS, FILE_READ_ATTRIBUTES,
    FileBasicInfo, GetFileInformationByHandle, GetFileInformationByHandleEx,
};

use super::check;
use crate::sys::FileStamp;

/// The system counts steps of 100 ns from the year 1601.
const STEPS_IN_A_SECOND: i64 = 10_000_000;
const SECONDS_BEFORE_1970: i64 = 11_644_473_600;

impl FileStamp {
    pub const TICK: Duration = Duration::from_millis(16);

    pub fn of(path: &Path) -> Option<Self> {
        let mut options = File::options();
        options.access_mode(FILE_READ_ATTRIBUTES).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
        Self::of_open(&options.open(path).ok()?)
    }

    pub fn of_open(file: &File) -> Option<Self> {
        let (mut facts, mut times) =
            (BY_HANDLE_FILE_INFORMATION::default(), FILE_BASIC_INFO::default());
        let (handle, size) = (file.as_raw_handle(), size_of_val(&times) as u32);
        // SAFETY: the handle is open, and each record is of the class and size that is asked for.
        unsafe {
            check(GetFileInformationByHandle(handle, &mut facts)).ok()?;
            check(GetFileInformationByHandleEx(
                handle,
                FileBasicInfo,
                (&raw mut times).cast(),
                size,
            ))
            .ok()?;
        }
        // FAT keeps no time of the last change.
        let changed = if times.ChangeTime == 0 { times.LastWriteTime } else { times.ChangeTime };
        let whole = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        Some(Self {
            device: facts.dwVolumeSerialNumber.into(),
            inode: whole(facts.nFileIndexHigh, facts.nFileIndexLow),
            len: whole(facts.nFileSizeHigh, facts.nFileSizeLow),
            changed_seconds: changed.div_euclid(STEPS_IN_A_SECOND) - SECONDS_BEFORE_1970,
            changed_nanos: changed.rem_euclid(STEPS_IN_A_SECOND) * 100,
        })
    }

    pub fn with_metadata(path: &Path, _file: &Metadata) -> Option<Self> {
        Self::of(path)
    }
}
