//! Windows 10 and later.

mod batch_file;
mod console;
mod conventions;
mod crash;
mod files;
mod image;
mod job;
mod launch;
mod process;
mod scratch_file;
mod stamp;
mod stream;
mod supervisor;

use std::ffi::OsStr;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{FromRawHandle, OwnedHandle};

pub use console::*;
pub use conventions::*;
pub use crash::Crash;
pub use files::*;
pub use image::{copy_with_large_stack, loaded_size};
pub use process::{MainProcess, Process};
pub use scratch_file::ScratchFile;
pub use stream::*;
pub use supervisor::Supervisor;
use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};

/// Turns the result of a call that gives 0 on failure into an error.
fn check(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Takes over the handle that a call has just returned, or gives that call's error.
///
/// # Safety
///
/// Nothing else may own the handle.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is open, and the caller gives it away.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// Encodes a text in UTF-16, with a zero at its end.
fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}
