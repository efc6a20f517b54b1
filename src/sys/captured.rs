//! Collects what a program writes to standard error.

use std::io::{self, PipeReader, PipeWriter};

use super::line_ends::shorten_line_ends;
use super::{AsHandle, ENDS_LINES_WITH_CRLF, Handle, never_block, pipe_from_program, read_now};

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
        let (reader, writer) = pipe_from_program()?;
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
        let count = read_now(&self.reader, &mut self.buffer);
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
        let mut ends = std::mem::take(&mut self.ends);
        if ENDS_LINES_WITH_CRLF {
            ends.len -=
                (shorten_line_ends(&mut ends.head) + shorten_line_ends(&mut ends.tail)) as u64;
        }
        ends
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
