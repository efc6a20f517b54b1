//! banrye's side of the talk with a warm worker. `docs/drivers.md` has the protocol.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use crate::sys::{self, supervisor::Ended};

/// A worker that runs cases in its own process is replaced once it has grown by this much,
/// so that one case's memory is not charged to the next.
const MOST_GROWTH_KB: u64 = 64 * 1024;

pub struct Resident {
    requests: PipeWriter,
    replies: BufReader<PipeReader>,
    /// Where it runs cases in its own process: that process, and its size when it was ready.
    shared: Option<(Option<u32>, u64)>,
}

pub enum Reply {
    Ended {
        ended: Ended,
        keep: bool,
    },
    /// It cannot run this solver.
    Cold,
    /// It died, or made no sense.
    Lost,
}

impl Resident {
    /// With the ends of its pipes that the worker gets.
    pub fn new() -> io::Result<(Self, PipeReader, PipeWriter)> {
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        Ok((
            Self { requests, replies: BufReader::new(replies), shared: None },
            their_requests,
            their_replies,
        ))
    }

    pub fn shares_its_process(&self) -> bool {
        self.shared.is_some()
    }

    /// Reads the greeting, and tells whether it was one.
    pub fn is_ready(&mut self, supervisor: u32) -> bool {
        let greeting = self.line();
        if greeting == "ready in-process\n" {
            let pid = sys::children(supervisor).first().copied();
            self.shared = Some((pid, pid.and_then(sys::take_peak_kb).unwrap_or(0)));
        }
        greeting.starts_with("ready")
    }

    /// A worker that has died shows in its reply.
    pub fn request(&mut self) {
        let _ = self.requests.write_all(b"\n");
    }

    pub fn reply(&mut self) -> Reply {
        let line = self.line();
        let numbers: Option<Vec<u64>> =
            line.split_whitespace().map(|word| word.parse().ok()).collect();
        let Some(&[status, cpu, peak_kb, keep]) = numbers.as_deref() else {
            return if line == "cold\n" { Reply::Cold } else { Reply::Lost };
        };
        let mut ended =
            Ended { status: status as i32, cpu: Duration::from_micros(cpu), memory_kb: peak_kb };
        let mut keep = keep == 1;
        if let Some((pid, at_first_kb)) = self.shared {
            ended.memory_kb = pid.and_then(sys::take_peak_kb).unwrap_or(0);
            keep &= ended.memory_kb <= at_first_kb + MOST_GROWTH_KB;
        }
        Reply::Ended { ended, keep }
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        let _ = (&mut self.replies).take(128).read_line(&mut line);
        line
    }
}

/// Readable once there is a reply.
impl AsFd for Resident {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.replies.get_ref().as_fd()
    }
}
