//! Runs an artifact under limits, and reports facts.

mod watch;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::Arc;

use watch::{Watch, Watched};

use crate::model::{Artifact, Ending, Excerpt, Execution, Launch, Limits, MB, Usage};
use crate::sys::supervisor::{Bounds, Ended, Spawn, Supervisor};
use crate::sys::{Cancel, Drain, Spool};

/// All that a solver sees of banrye's environment. The rest may hold secrets.
const PASSED_ON: [&str; 5] = ["PATH", "HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "JAVA_HOME"];

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("interrupted")]
    Cancelled,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Where a worker keeps a solver's input and output.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Room {
    Memory,
    Disk,
}

impl Room {
    /// For a case whose files have `bytes` in all.
    pub fn for_case(bytes: u64) -> Self {
        if bytes > 8 * MB { Self::Disk } else { Self::Memory }
    }
}

/// Runs one artifact, a case at a time. After a run, its spools hold what the solver wrote.
pub struct Worker {
    artifact: Arc<Artifact>,
    limits: Limits,
    supervisor: Supervisor,
    /// The solver's working folder, which is empty at the start of each case.
    scratch: PathBuf,
    pub stdin: Spool,
    pub stdout: Spool,
    /// Descriptor 3, on which a function's driver writes.
    pub results: Spool,
    stderr: Drain,
}

impl Worker {
    pub fn new(artifact: Arc<Artifact>, limits: Limits, room: Room) -> io::Result<Self> {
        let supervisor = Supervisor::start()?;
        let scratch = supervisor.folder().join("work");
        fs::create_dir(&scratch)?;
        let spool = || Spool::new((room == Room::Disk).then(|| supervisor.folder()));
        let (stdin, stdout, results) = (spool()?, spool()?, spool()?);
        Ok(Self {
            artifact,
            limits,
            supervisor,
            scratch,
            stdin,
            stdout,
            results,
            stderr: Drain::new(Excerpt::END)?,
        })
    }

    /// Runs a fresh process on what `feed` writes.
    pub fn run(
        &mut self,
        feed: impl FnOnce(&mut &File) -> io::Result<()>,
        cancel: &Cancel,
    ) -> Result<Execution, RunError> {
        self.reset()?;
        self.stdin.fill(feed)?;
        let files =
            [self.stdin.as_fd(), self.stdout.as_fd(), self.stderr.writer(), self.results.as_fd()];
        // First, since a short solver may have ended before this thread runs again.
        let mut watch = Watch::start(self.supervisor.pid(), self.limits, self.memory_ceiling());
        self.supervisor.spawn(self.spawn(&self.artifact.cold), &files)?;
        let watched = watch.until(
            self.supervisor.as_fd(),
            &mut self.stderr,
            [&self.stdout, &self.results],
            cancel,
        );
        let (ended, stopped) = match watched {
            Ok(Watched::Ended) => (self.supervisor.wait()?, None),
            Ok(Watched::Exceeded(resource)) => (self.supervisor.stop()?, Some(resource)),
            Err(error) => {
                self.supervisor.stop()?;
                return Err(error);
            }
        };
        let Ended { status, cpu, memory_kb } = ended;
        let usage =
            Usage { cpu, wall: watch.elapsed(), memory_kb: memory_kb.max(watch.stopped_at_kb()) };
        Ok(self.execution(stopped.map_or_else(|| ending(status), Ending::Stopped), usage)?)
    }

    fn execution(&mut self, ending: Ending, usage: Usage) -> io::Result<Execution> {
        let stderr = self.stderr.take();
        Ok(Execution {
            ending,
            usage,
            output_bytes: self.stdout.len()?.max(self.results.len()?),
            stderr: Excerpt::from_ends(&stderr.head, &stderr.tail, stderr.len),
        })
    }

    fn reset(&mut self) -> io::Result<()> {
        self.stdout.clear()?;
        self.results.clear()?;
        // The folder itself stays, since a warm worker stands in it.
        for left in fs::read_dir(&self.scratch)? {
            crate::sys::remove_all(&left?.path())?;
        }
        Ok(())
    }

    fn memory_ceiling(&self) -> u64 {
        self.limits.memory + self.artifact.allowance.overhead
    }

    fn spawn(&self, launch: &Launch) -> Spawn {
        let Limits { time, memory, output } = self.limits;
        // A runtime that counts its own stack must run out before the real one does.
        let stack_kb = memory.clamp(2 * MB, 1024 * MB) / 1024 - 512;
        let launch = launch.map(|word| {
            word.replace("{memory_mb}", &(memory / MB).max(8).to_string())
                .replace("{stack_kb}", &stack_kb.to_string())
        });
        let inherited =
            PASSED_ON.iter().filter_map(|&name| Some((name.into(), std::env::var_os(name)?)));
        let mut env: Vec<(OsString, OsString)> = inherited.collect();
        env.extend([
            ("LANG".into(), "C.UTF-8".into()),
            ("TMPDIR".into(), self.scratch.clone().into()),
        ]);
        env.extend(launch.env.into_iter().map(|(name, value)| (name.into(), value.into())));
        let bounds = Bounds {
            cpu_seconds: Some(watch::cpu_stop(time).as_secs() + 2),
            stack_bytes: memory.max(8 * MB),
            // One byte more, so that going over shows in the size.
            file_bytes: output + 1,
            resident_kb: (self.memory_ceiling() + 256 * MB) / 1024,
        };
        Spawn {
            argv: launch.argv,
            env,
            dir: self.scratch.clone().into(),
            bounds: Some(bounds),
            adopts: false,
        }
    }
}

fn ending(wait_status: i32) -> Ending {
    let status = ExitStatus::from_raw(wait_status);
    status.signal().map_or_else(|| Ending::Exited(status.code().unwrap_or(-1)), Ending::Signalled)
}
