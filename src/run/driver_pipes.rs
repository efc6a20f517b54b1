//! The two pipes on which banrye and a driver talk. `docs/drivers.md` has the protocol.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};

use super::{REPLIES_CHANNEL, REQUESTS_CHANNEL};
use crate::sys::{self, AsHandle, Handle};

pub struct DriverPipes {
    requests: PipeWriter,
    replies: BufReader<PipeReader>,
    is_closed: bool,
}

/// The ends of the pipes that the driver gets.
pub struct DriverEnds {
    requests: PipeReader,
    pub(super) replies: PipeWriter,
}

impl DriverPipes {
    pub fn new() -> io::Result<(Self, DriverEnds)> {
        let (their_requests, requests) = sys::pipe_to_program()?;
        let (replies, their_replies) = sys::pipe_from_program()?;
        let theirs = DriverEnds { requests: their_requests, replies: their_replies };
        Ok((Self { requests, replies: BufReader::new(replies), is_closed: false }, theirs))
    }

    /// Tells the driver to go on. One that has died shows in its next line.
    pub fn go_on(&mut self) {
        let _ = self.requests.write_all(b"\n");
    }

    /// Tells a shared worker to load the solver that its standard input names.
    pub fn ask_to_load(&mut self) {
        let _ = self.requests.write_all(b"+");
    }

    /// The driver's next line with its end, or nothing once the driver is gone.
    pub fn line(&mut self) -> String {
        // A driver writes a line at once, so one read takes it, and nothing can make that wait.
        let written = self.replies.fill_buf().map_or(0, |bytes| bytes.len());
        self.is_closed = written == 0;
        let mut line = Vec::new();
        let _ = (&mut self.replies).take(written as u64).read_until(b'\n', &mut line);
        String::from_utf8_lossy(&line).into_owned()
    }

    /// It can be read once the driver has said something, or is gone.
    pub fn replies(&self) -> Handle<'_> {
        self.replies.get_ref().handle()
    }

    /// The same, but `None` once the driver is known to be gone.
    pub fn open_replies(&self) -> Option<Handle<'_>> {
        (!self.is_closed).then(|| self.replies())
    }
}

impl DriverEnds {
    pub fn channels(&self) -> [(&'static str, Handle<'_>); 2] {
        [(REQUESTS_CHANNEL, self.requests.handle()), (REPLIES_CHANNEL, self.replies.handle())]
    }
}
