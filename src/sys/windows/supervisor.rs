//! Starts programs, each in a job of its own. It needs no process, since a job ends with banrye.

use std::io;
use std::os::windows::io::{AsHandle as _, AsRawHandle, OwnedHandle};
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;
use windows_sys::Win32::System::Threading::GetExitCodeProcess;

use super::crash::exit_of;
use super::job::{Job, has_ended};
use super::stream::{Handle, Kind};
use super::{Process, check, launch, remove_all};
use crate::message::system as say;
use crate::sys::{AsHandle, Ended, Spawn, Streams};

#[derive(Debug)]
pub struct Supervisor {
    process: Process,
    /// The first process of the latest program.
    head: Option<OwnedHandle>,
    folder: TempDir,
}

impl Supervisor {
    pub fn start() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("banrye-").tempdir();
        let folder = folder.map_err(|error| io::Error::other(say::no_temporary_folder(error)))?;
        Ok(Self { process: Process::default(), head: None, folder })
    }

    pub fn process(&self) -> Process {
        self.process.clone()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn spawn(&mut self, spawn: Spawn, streams: &Streams<'_>) -> io::Result<()> {
        let mut job = Job::new(spawn.bounds)?;
        let (head, id) = launch::start(&spawn, streams, &job).map_err(|error| {
            io::Error::other(say::cannot_start(
                spawn.argv.first().map_or("", String::as_str),
                error,
            ))
        })?;
        job.add_member(id, head.try_clone()?);
        self.head = Some(head);
        let mut programs = self.process.0.lock();
        programs.running = Some(job);
        programs.known_peak.forget();
        Ok(())
    }

    pub fn wait(&self) -> io::Result<Ended> {
        has_ended(self.head.as_ref().ok_or(io::ErrorKind::InvalidInput)?, Duration::MAX);
        self.kill()
    }

    pub fn kill(&self) -> io::Result<Ended> {
        let mut programs = self.process.0.lock();
        let running = programs.running.take().zip(self.head.as_ref());
        let (mut job, head) = running.ok_or(io::ErrorKind::InvalidInput)?;
        let memory_kb = job.end();
        let cpu = job.cpu_time().ok_or_else(|| io::Error::other(say::no_clock()))?;
        programs.earlier_cpu += cpu;
        let mut code = 0;
        // SAFETY: the handle is open.
        check(unsafe { GetExitCodeProcess(head.as_raw_handle(), &mut code) })?;
        Ok(Ended { exit: exit_of(code), cpu, memory_kb })
    }
}

impl AsHandle for Supervisor {
    fn handle(&self) -> Handle<'_> {
        let head = self.head.as_ref().expect("only a program that was started is waited for");
        Handle { raw: head.as_handle(), kind: Kind::Process }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // This fails where nothing runs, and a folder that is left is only a temporary one.
        let _ = self.kill();
        let _ = remove_all(self.folder.path());
    }
}
