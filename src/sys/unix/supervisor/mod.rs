//! A small process that starts programs for banrye, and sees that nothing of them is left.
//!
//! It is this binary, started again, for two reasons. Linux charges a child with its parent's
//! peak memory, so the parent must be small. And it outlives a banrye that is killed outright,
//! just long enough to end the solver and remove its folder.

mod child;
mod serve;

use std::io;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::Process;
use super::channel::Channel;
use crate::message::{Encoded, system as say};
use crate::sys::peak::KnownPeak;
use crate::sys::{Ended, Spawn, Streams};
pub use serve::serve;

/// The first argument that makes the binary a supervisor. Its folder follows.
pub const ARGUMENT: &str = "__supervise";

#[derive(Serialize, Deserialize)]
enum Request {
    Spawn(Spawn),
    Stop,
}

/// One comes for each `Spawn`. The error says why the program did not start.
type Reply = Result<Ended, Encoded>;

/// Runs one program at a time. Dropping it ends that program.
#[derive(Debug)]
pub struct Supervisor {
    process: Child,
    channel: Channel,
    folder: TempDir,
    known_peak: Arc<KnownPeak>,
}

impl Supervisor {
    pub fn start() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("banrye-").tempdir();
        let folder = folder.map_err(|error| io::Error::other(say::no_temporary_folder(error)))?;
        let (ours, theirs) = UnixStream::pair()?;
        let process = Command::new(super::own_program()?)
            .arg(ARGUMENT)
            .arg(folder.path())
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { process, channel: Channel(ours), folder, known_peak: Arc::default() })
    }

    /// Whichever program it runs.
    pub fn process(&self) -> Process {
        Process { supervisor: self.process.id(), known_peak: Arc::clone(&self.known_peak) }
    }

    /// A temporary folder that ends with the supervisor.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// [`Self::wait`] or [`Self::kill`] must follow.
    pub fn spawn(&mut self, mut spawn: Spawn, streams: &Streams<'_>) -> io::Result<()> {
        self.known_peak.forget();
        let mut files = vec![streams.stdin.0, streams.stdout.0, streams.stderr.0];
        for (name, handle) in &streams.channels {
            spawn.env.push((name.into(), files.len().to_string().into()));
            files.push(handle.0);
        }
        self.channel.send(&Request::Spawn(spawn), &files)
    }

    /// Waits until the program and all that it started are gone.
    pub fn wait(&self) -> io::Result<Ended> {
        let received = self.channel.receive::<Reply>();
        let (reply, _) = received.map_err(|error| io::Error::other(say::supervisor_lost(error)))?;
        reply.map_err(|why| io::Error::other(why.decode().unwrap_or_default()))
    }

    /// Kills the program, and waits.
    pub fn kill(&self) -> io::Result<Ended> {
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
