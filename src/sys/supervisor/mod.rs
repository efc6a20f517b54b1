//! A small process that starts programs for banrye, and sees that nothing of them is left.
//!
//! It is this binary, started again, for two reasons. Linux charges a child with its parent's
//! peak memory, so the parent must be small. And it outlives a banrye that is killed outright,
//! just long enough to end the solver and remove its folder.

mod child;
mod serve;

use std::ffi::OsString;
use std::io;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::channel::Channel;
pub use serve::serve;

/// The first argument that makes the binary a supervisor. Its folder follows.
pub const ARGUMENT: &str = "__supervise";

/// A program to start.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Spawn {
    pub argv: Vec<String>,
    /// The whole environment.
    pub env: Vec<(OsString, OsString)>,
    pub dir: OsString,
    pub bounds: Option<Bounds>,
    /// Whether it takes in the orphans below it, as a warm worker does to notice them.
    pub adopts: bool,
    /// The first that a supervisor gets hold for all its later programs too.
    pub walls: Option<Walls>,
}

/// Contains a program. It may read what is not hidden, and write only where that is granted.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Walls {
    /// Absolute, and without links.
    pub hidden: Vec<OsString>,
    /// Readable even inside a hidden folder, unless it holds something hidden itself.
    pub needed: Vec<OsString>,
    pub writable: Vec<OsString>,
}

/// What holds even while banrye is not watching.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Bounds {
    pub cpu_seconds: Option<u64>,
    pub stack_bytes: u64,
    pub file_bytes: u64,
    pub resident_kb: u64,
}

/// How a program ended, and what it and all its children used.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Ended {
    /// As `wait` gives it.
    pub status: i32,
    pub cpu: Duration,
    pub memory_kb: u64,
}

#[derive(Serialize, Deserialize)]
enum Request {
    Spawn(Spawn),
    Stop,
}

/// One comes for each `Spawn`. The error says why the program did not start.
type Reply = Result<Ended, String>;

/// Runs one program at a time. Dropping it ends that program.
#[derive(Debug)]
pub struct Supervisor {
    process: Child,
    channel: Channel,
    folder: TempDir,
}

impl Supervisor {
    pub fn start() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("banrye-").tempdir().map_err(|error| {
            let fix = "free some space, or set TMPDIR to a folder that can be written";
            io::Error::other(format!("cannot make a temporary folder: {error}; {fix}"))
        })?;
        let (ours, theirs) = UnixStream::pair()?;
        let process = Command::new(super::own_program()?)
            .arg(ARGUMENT)
            .arg(folder.path())
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { process, channel: Channel(ours), folder })
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// A temporary folder that ends with the supervisor.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// `files` become the program's descriptors 0, 1, 2 and so on. [`Self::wait`] must follow.
    pub fn spawn(&self, spawn: Spawn, files: &[BorrowedFd<'_>]) -> io::Result<()> {
        self.channel.send(&Request::Spawn(spawn), files)
    }

    /// Waits until the program and all that it started are gone.
    pub fn wait(&self) -> io::Result<Ended> {
        let (reply, _) = self.channel.receive::<Reply>().map_err(|error| {
            io::Error::other(format!("the supervising process was lost ({error})"))
        })?;
        reply.map_err(io::Error::other)
    }

    /// Kills the program, and waits.
    pub fn stop(&self) -> io::Result<Ended> {
        self.channel.send(&Request::Stop, &[])?;
        self.wait()
    }
}

/// Readable once [`Supervisor::wait`] would return at once.
impl AsFd for Supervisor {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.channel.as_fd()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // Either fails only if the process is gone already.
        let _ = self.channel.0.shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}
