//! Every call to the operating system that the standard library lacks, and all `unsafe`.
//!
//! No descriptor, signal number, inode or device path is seen outside this module. Each system has
//! a folder that provides the same items, which are described in `unix`.

#![allow(unsafe_code)]

mod cancel;
mod captured;
mod command_line;
mod line_ends;
mod paths;
mod peak;
mod protection;
mod scratch_reader;
pub mod scripts;
mod spawn;
mod stamp;
mod tool;
#[cfg(unix)]
mod unix;
mod waiting;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::time::Duration;

pub use cancel::Cancel;
pub use captured::CapturedStream;
pub use command_line::command_line;
pub use line_ends::shorten_line_ends;
pub use paths::{identity, place, reenter_current_folder, shown};
pub use protection::Protection;
pub use scratch_reader::ScratchReader;
use serde::{Deserialize, Serialize};
pub use spawn::{Bounds, Spawn, Streams};
pub use stamp::FileStamp;
pub use tool::{Tool, ToolError, ToolLimits, ToolServer};
#[cfg(unix)]
pub use unix::*;
pub use waiting::{AsHandle, Interest, readable};
#[cfg(windows)]
pub use windows::*;

/// The path by which solvers open their standard input, as the judges run them on Linux.
pub const STANDARD_INPUT: &str = "/dev/stdin";
/// The value by which a channel's variable names standard output.
pub const STANDARD_OUTPUT: &str = "1";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Posix,
    PowerShell,
}

/// How a process ended by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Code(i32),
    Crash(Crash),
}

/// How a program ended, and what it and all its children used.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Ended {
    pub exit: Exit,
    pub cpu: Duration,
    pub memory_kb: u64,
}

/// What a program and its children use at one moment.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sample {
    /// A clock that may have run before the program started, so only differences count.
    pub cpu: Duration,
    /// Pages that several processes share count once for each.
    pub resident_kb: u64,
    pub processes: usize,
}

/// Looks at a running program. Each figure is `None` where the system cannot give it.
pub trait Monitor {
    fn sample(&self) -> Option<Sample>;
    /// The memory with shared pages counted once. It is far slower to take than a sample.
    fn proportional_kb(&self) -> Option<u64>;
    /// The longest that one of its threads has been ready to run with no core to run on.
    fn time_without_a_core(&self) -> Duration;
}

/// What a contained program may touch. It may read all that is not hidden.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SandboxPolicy {
    /// Files and folders, absolute and without links.
    pub hidden: Vec<OsString>,
    /// These stay readable inside a hidden folder, unless they hold something hidden themselves.
    pub needed: Vec<OsString>,
    pub writable: Vec<OsString>,
}
