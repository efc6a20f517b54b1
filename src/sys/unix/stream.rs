//! Pipes, and waiting on them.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};

use crate::sys::{AsHandle, Interest};

/// An open file or pipe, lent to be waited on or to be handed to a program.
#[derive(Clone, Copy)]
pub struct Handle<'a>(pub(super) BorrowedFd<'a>);

impl<T: AsFd> AsHandle for T {
    fn handle(&self) -> Handle<'_> {
        Handle(self.as_fd())
    }
}

/// Opens, for writing, a channel that this process was given under `name`.
pub fn open_channel(name: &str) -> io::Result<File> {
    let number = std::env::var(name).map_err(io::Error::other)?;
    File::options().append(true).open(format!("/dev/fd/{number}"))
}

/// Waits until one of `interests` would not block, and tells which. A signal ends the wait early.
pub fn ready<const N: usize>(
    interests: [Interest<'_>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let to_poll = |interest: &Interest<'_>| !matches!(interest, Interest::None);
    let poll_fd = |interest| match interest {
        Interest::Read(Handle(fd)) => Some(PollFd::from_borrowed_fd(fd, PollFlags::IN)),
        Interest::Write(Handle(fd)) => Some(PollFd::from_borrowed_fd(fd, PollFlags::OUT)),
        Interest::None => None,
    };
    let mut fds: Vec<_> = interests.into_iter().filter_map(poll_fd).collect();
    match poll(&mut fds, Timespec::try_from(timeout).ok().as_ref()) {
        Ok(_) | Err(Errno::INTR) => {
            let mut answers = fds.iter().map(|fd| !fd.revents().is_empty());
            Ok(interests.map(|interest| to_poll(&interest) && answers.next() == Some(true)))
        }
        Err(error) => Err(error.into()),
    }
}

pub fn never_block(handle: Handle<'_>) -> io::Result<()> {
    Ok(ioctl_fionbio(handle.0, true)?)
}

/// A pipe whose reading end can be waited on.
pub fn pipe_from_program() -> io::Result<(PipeReader, PipeWriter)> {
    io::pipe()
}

/// A pipe whose writing end can be made [never to block](never_block).
pub fn pipe_to_program() -> io::Result<(PipeReader, PipeWriter)> {
    io::pipe()
}

/// Reads what there is in a pipe that never blocks.
pub fn read_now(mut pipe: &PipeReader, buffer: &mut [u8]) -> usize {
    pipe.read(buffer).unwrap_or(0)
}

/// Writes as much as fits into a pipe that never blocks. It fails once the reader is gone.
pub fn write_now(mut pipe: &PipeWriter, bytes: &[u8]) -> io::Result<usize> {
    match pipe.write(bytes) {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(0),
        written => written,
    }
}
