//! Pipes, and waiting on them.
//!
//! An anonymous pipe cannot be waited on. So banrye reads from named ones, on which an overlapped
//! read of no bytes completes once there is something to read.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsHandle as _, AsRawHandle, BorrowedHandle, OwnedHandle};
use std::ptr;
use std::time::Duration;

use windows_sys::Win32::Foundation::{ERROR_IO_PENDING, GENERIC_WRITE, HANDLE, WAIT_FAILED};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_FIRST_PIPE_INSTANCE, FILE_FLAG_OVERLAPPED, FILE_READ_ATTRIBUTES, PIPE_ACCESS_INBOUND,
    ReadFile,
};
use windows_sys::Win32::System::IO::{CancelIoEx, GetOverlappedResult, OVERLAPPED};
use windows_sys::Win32::System::Pipes::{
    CreateNamedPipeW, CreatePipe, PIPE_NOWAIT, PIPE_REJECT_REMOTE_CLIENTS, PeekNamedPipe,
    SetNamedPipeHandleState,
};
use windows_sys::Win32::System::Threading::{
    CreateEventW, WaitForMultipleObjects, WaitForSingleObject,
};

use super::{check, owned, wide};
use crate::sys::{AsHandle, Interest};

/// A second variable, with this added to its name, has a channel's handle.
pub(super) const HANDLE_SUFFIX: &str = "_HANDLE";

const PIPE_BYTES: u32 = 1 << 16;
/// A pipe that never blocks may refuse the whole of a write that does not fit.
const PIECE_BYTES: usize = 4096;
/// Room in a pipe cannot be waited for, so a writer tries again after this long.
const WRITE_RETRY: Duration = Duration::from_millis(1);

#[derive(Clone, Copy)]
pub struct Handle<'a> {
    pub(super) raw: BorrowedHandle<'a>,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    File,
    PipeReader,
    PipeWriter,
    /// It counts as readable once it has ended.
    Process,
}

impl AsHandle for File {
    fn handle(&self) -> Handle<'_> {
        Handle { raw: self.as_handle(), kind: Kind::File }
    }
}

impl AsHandle for PipeReader {
    fn handle(&self) -> Handle<'_> {
        Handle { raw: self.as_handle(), kind: Kind::PipeReader }
    }
}

impl AsHandle for PipeWriter {
    fn handle(&self) -> Handle<'_> {
        Handle { raw: self.as_handle(), kind: Kind::PipeWriter }
    }
}

pub fn open_channel(name: &str) -> io::Result<File> {
    let handle = match std::env::var(format!("{name}{HANDLE_SUFFIX}")) {
        Ok(value) => {
            let value: usize = value.parse().map_err(io::Error::other)?;
            // SAFETY: the process has inherited this handle, and never closes it.
            unsafe { BorrowedHandle::borrow_raw(value as HANDLE) }.try_clone_to_owned()
        }
        Err(_) => io::stdout().as_handle().try_clone_to_owned(),
    };
    handle.map(File::from)
}

pub fn pipe_from_program() -> io::Result<(PipeReader, PipeWriter)> {
    let name = format!(r"\\.\pipe\banrye-{}-{:x}", std::process::id(), fastrand::u128(..));
    let access = PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
    let (wide_name, mode) = (wide(&name), PIPE_REJECT_REMOTE_CLIENTS);
    // SAFETY: the name ends in a zero, and the handle is new.
    let reader = unsafe {
        owned(CreateNamedPipeW(wide_name.as_ptr(), access, mode, 1, 0, PIPE_BYTES, 0, ptr::null()))
    }?;
    let writer = File::options().access_mode(GENERIC_WRITE | FILE_READ_ATTRIBUTES).open(name)?;
    Ok((reader.into(), OwnedHandle::from(writer).into()))
}

pub fn pipe_to_program() -> io::Result<(PipeReader, PipeWriter)> {
    let (mut reader, mut writer) = (ptr::null_mut(), ptr::null_mut());
    // SAFETY: both pointers are to live values, and both handles are new.
    unsafe {
        check(CreatePipe(&mut reader, &mut writer, ptr::null(), PIPE_BYTES))?;
        Ok((owned(reader)?.into(), owned(writer)?.into()))
    }
}

/// A reading end stays as it is, since [`read_now`] looks before it reads.
pub fn never_block(handle: Handle<'_>) -> io::Result<()> {
    if handle.kind != Kind::PipeWriter {
        return Ok(());
    }
    // SAFETY: the handle is open, and the last two arguments are optional.
    check(unsafe {
        SetNamedPipeHandleState(handle.raw.as_raw_handle(), &PIPE_NOWAIT, ptr::null(), ptr::null())
    })
}

pub fn read_now(mut pipe: &PipeReader, buffer: &mut [u8]) -> usize {
    if is_readable(pipe.handle()) { pipe.read(buffer).unwrap_or(0) } else { 0 }
}

pub fn write_now(mut pipe: &PipeWriter, bytes: &[u8]) -> io::Result<usize> {
    let mut written = 0;
    for piece in bytes.chunks(PIECE_BYTES) {
        let count = pipe.write(piece)?;
        written += count;
        if count < piece.len() {
            break;
        }
    }
    Ok(written)
}

pub fn ready<const N: usize>(
    interests: [Interest<'_>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let look = |may_write: bool| {
        interests.map(|interest| match interest {
            Interest::Read(handle) => is_readable(handle),
            Interest::Write(handle) => may_write || handle.kind == Kind::File,
            Interest::None => false,
        })
    };
    let already = look(false);
    if already.contains(&true) {
        return Ok(already);
    }
    let (mut timeout, mut reads, mut objects) = (timeout, Vec::new(), Vec::new());
    for interest in interests {
        match interest {
            Interest::Read(handle) if handle.kind == Kind::PipeReader => {
                match PendingRead::start(handle.raw)? {
                    Some(read) => reads.push(read),
                    None => timeout = Duration::ZERO,
                }
            }
            Interest::Read(handle) => objects.push(handle.raw.as_raw_handle()),
            Interest::Write(_) => timeout = timeout.min(WRITE_RETRY),
            Interest::None => {}
        }
    }
    objects.extend(reads.iter().map(|read| read.event.as_raw_handle()));
    wait_for_any(&objects, timeout)?;
    drop(reads);
    Ok(look(true))
}

fn wait_for_any(objects: &[HANDLE], timeout: Duration) -> io::Result<()> {
    if objects.is_empty() {
        std::thread::sleep(timeout);
        return Ok(());
    }
    let milliseconds = u32::try_from(timeout.as_micros().div_ceil(1000)).unwrap_or(u32::MAX);
    // SAFETY: the handles are open, and their number is given.
    let result =
        unsafe { WaitForMultipleObjects(objects.len() as u32, objects.as_ptr(), 0, milliseconds) };
    check(i32::from(result != WAIT_FAILED))
}

/// A pipe whose writers are gone is readable too, since a read would not wait.
fn is_readable(handle: Handle<'_>) -> bool {
    let raw = handle.raw.as_raw_handle();
    if handle.kind != Kind::PipeReader {
        // SAFETY: the handle is open.
        return unsafe { WaitForSingleObject(raw, 0) } == 0;
    }
    let (mut waiting, none) = (0, ptr::null_mut());
    // SAFETY: the handle is open, and no bytes are asked for.
    let is_open = unsafe { PeekNamedPipe(raw, ptr::null_mut(), 0, none, &mut waiting, none) } != 0;
    !is_open || waiting > 0
}

/// A read of no bytes. Dropping it cancels it.
struct PendingRead<'a> {
    pipe: BorrowedHandle<'a>,
    event: OwnedHandle,
    /// The system writes to it, so it must not move.
    overlapped: Box<OVERLAPPED>,
}

impl<'a> PendingRead<'a> {
    /// `None` where it has ended at once.
    fn start(pipe: BorrowedHandle<'a>) -> io::Result<Option<Self>> {
        // SAFETY: both pointers are optional, and the handle is new.
        let event = unsafe { owned(CreateEventW(ptr::null(), 1, 0, ptr::null())) }?;
        let mut overlapped =
            Box::new(OVERLAPPED { hEvent: event.as_raw_handle(), ..Default::default() });
        let nowhere = ptr::NonNull::dangling().as_ptr();
        // SAFETY: nothing is written to the buffer, and the record lives until the read has ended.
        let result = unsafe {
            ReadFile(pipe.as_raw_handle(), nowhere, 0, ptr::null_mut(), &mut *overlapped)
        };
        let is_pending =
            check(result).is_err_and(|it| it.raw_os_error() == Some(ERROR_IO_PENDING as i32));
        Ok(is_pending.then(|| Self { pipe, event, overlapped }))
    }
}

impl Drop for PendingRead<'_> {
    fn drop(&mut self) {
        let (pipe, mut count) = (self.pipe.as_raw_handle(), 0);
        // SAFETY: the record is that of a read on this pipe. The second call waits for its end.
        unsafe {
            CancelIoEx(pipe, &*self.overlapped);
            GetOverlappedResult(pipe, &*self.overlapped, &mut count, 1);
        }
    }
}
