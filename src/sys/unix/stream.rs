//! Waiting on pipes, and emptying them.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};

/// An open file or pipe, lent to be waited on or to be handed to a program.
#[derive(Clone, Copy)]
pub struct Handle<'a>(pub(super) BorrowedFd<'a>);

pub trait AsHandle {
    fn handle(&self) -> Handle<'_>;
}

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

/// What to wait for.
#[derive(Clone, Copy)]
pub enum Interest<'a> {
    Read(Handle<'a>),
    Write(Handle<'a>),
    None,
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

/// Like [`ready`], for reading.
pub fn readable<const N: usize>(
    handles: [Handle<'_>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    ready(handles.map(Interest::Read), timeout)
}

pub fn never_block(handle: Handle<'_>) -> io::Result<()> {
    Ok(ioctl_fionbio(handle.0, true)?)
}

/// A pipe that keeps the two ends of what is written to it, so that any amount takes flat memory.
#[derive(Debug)]
pub struct CapturedStream {
    reader: PipeReader,
    writer: PipeWriter,
    buffer: Vec<u8>,
    keep: usize,
    ends: Ends,
}

/// The first and the last bytes of a stream of `len` bytes.
#[derive(Debug, Default)]
pub struct Ends {
    pub head: Vec<u8>,
    pub tail: Vec<u8>,
    pub len: u64,
}

impl CapturedStream {
    /// Keeps `keep` bytes of each end.
    pub fn new(keep: usize) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        never_block(reader.handle())?;
        Ok(Self { reader, writer, buffer: vec![0; 1 << 16], keep, ends: Ends::default() })
    }

    pub fn reader(&self) -> Handle<'_> {
        self.reader.handle()
    }

    pub fn writer(&self) -> Handle<'_> {
        self.writer.handle()
    }

    /// Reads once, without waiting, and tells whether there may be more.
    pub fn pump(&mut self) -> bool {
        let count = self.reader.read(&mut self.buffer).unwrap_or(0);
        let Ends { head, tail, len } = &mut self.ends;
        let (first, rest) = self.buffer[..count].split_at(count.min(self.keep - head.len()));
        head.extend(first);
        tail.extend(&rest[rest.len().saturating_sub(self.keep)..]);
        // Dropping the start at each read would take long where much is kept.
        if tail.len() > 2 * self.keep {
            tail.drain(..tail.len() - self.keep);
        }
        *len += count as u64;
        count == self.buffer.len()
    }

    /// All that was written since the last call.
    pub fn take(&mut self) -> Ends {
        // A pipe holds at most 1 MB; the bound is for a writer that is still alive.
        for _ in 0..32 {
            if !self.pump() {
                break;
            }
        }
        let tail = &mut self.ends.tail;
        tail.drain(..tail.len().saturating_sub(self.keep));
        std::mem::take(&mut self.ends)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn keeps_both_ends_and_starts_afresh() {
        let mut drain = CapturedStream::new(3).unwrap();
        for piece in ["ab", "cdefg", "h"] {
            drain.writer.write_all(piece.as_bytes()).unwrap();
            drain.pump();
        }
        let ends = drain.take();
        assert_eq!((&*ends.head, &*ends.tail, ends.len), (&b"abc"[..], &b"fgh"[..], 8));
        assert_eq!(drain.take().len, 0);
    }
}
