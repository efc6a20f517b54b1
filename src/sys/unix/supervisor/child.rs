//! Starts a program, and ends it with all that it started.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rustix::process::{
    Pid, Resource, Rlimit, Signal, getrlimit, kill_process, kill_process_group, setrlimit,
};

use crate::sys::unix::crash::exit_of;
use crate::sys::unix::{most_stack, platform};
use crate::sys::{Bounds, Ended, Exit, Spawn};

/// A program and its descendants.
pub struct ProcessTree {
    head: Pid,
    head_is_gone: bool,
    ended: Ended,
}

enum Waited {
    Reaped,
    Running,
    NoChildren,
}

impl ProcessTree {
    pub fn start(
        spawn: &Spawn,
        files: Vec<OwnedFd>,
        mut sandbox: Option<platform::Sandbox>,
    ) -> io::Result<Self> {
        let (program, arguments) = spawn.argv.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .env_clear()
            .envs(spawn.env.iter().cloned())
            .current_dir(&spawn.dir)
            .process_group(0);
        let (bounds, adopts) = (spawn.bounds, spawn.adopts);
        let prepare = move || {
            for (number, file) in (0..).zip(&files) {
                // SAFETY: `file` is open, and nothing in the child owns the low numbers.
                if unsafe { libc::dup2(file.as_raw_fd(), number) } < 0 {
                    return Err(io::Error::last_os_error());
                }
            }
            if adopts {
                platform::adopt_orphans();
            }
            bounds.map_or(Ok(()), apply)?;
            sandbox.take().map_or(Ok(()), platform::Sandbox::enter)?;
            platform::die_with_parent()
        };
        // SAFETY: the supervisor has one thread, so the child may do anything before `exec`.
        let child = unsafe { command.pre_exec(prepare) }.spawn()?;
        let ended = Ended { exit: Exit::Code(0), cpu: Duration::ZERO, memory_kb: 0 };
        Ok(Self { head: Pid::from_child(&child), head_is_gone: false, ended })
    }

    /// Collects those that have ended, and tells whether the program itself has.
    pub fn reap(&mut self) -> bool {
        while !self.head_is_gone && matches!(self.wait(libc::WNOHANG), Waited::Reaped) {}
        self.head_is_gone
    }

    /// Kills what is left. With `adopting`, orphans have become this process's children.
    pub fn end(mut self, adopting: bool) -> Ended {
        // A kill fails only for a process that is gone already.
        if !adopting {
            // Those that have left the group can be found only while their parents live.
            kill_each(platform::descendants(std::process::id()));
        }
        if !self.head_is_gone {
            let _ = kill_process(self.head, Signal::KILL);
        }
        if !self.head_is_gone || !adopting {
            let _ = kill_process_group(self.head, Signal::KILL);
        }
        loop {
            match self.wait(libc::WNOHANG) {
                Waited::NoChildren => return self.ended,
                Waited::Reaped => {}
                // Each round hands us the children of those that it kills.
                Waited::Running => {
                    kill_each(platform::children(std::process::id()));
                    self.wait(0);
                }
            }
        }
    }

    fn wait(&mut self, flags: i32) -> Waited {
        let mut status = 0;
        // SAFETY: `rusage` is plain numbers.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live values of the right types.
        match unsafe { libc::wait4(-1, &mut status, flags, &mut usage) } {
            0 => Waited::Running,
            -1 if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => {
                Waited::Running
            }
            -1 => Waited::NoChildren,
            pid => {
                let span = |time: libc::timeval| {
                    Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000)
                };
                let per_kb = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
                self.ended.cpu += span(usage.ru_utime) + span(usage.ru_stime);
                self.ended.memory_kb = self.ended.memory_kb.max(usage.ru_maxrss as u64 / per_kb);
                if Pid::from_raw(pid) == Some(self.head) {
                    self.head_is_gone = true;
                    self.ended.exit = exit_of(status);
                }
                Waited::Reaped
            }
        }
    }
}

fn kill_each(pids: Vec<u32>) {
    for pid in pids.into_iter().filter_map(|pid| Pid::from_raw(pid as i32)) {
        let _ = kill_process(pid, Signal::KILL);
    }
}

fn apply(bounds: Bounds) -> io::Result<()> {
    let limit = |resource, wanted: u64| {
        let value = Some(getrlimit(resource).maximum.map_or(wanted, |most| most.min(wanted)));
        setrlimit(resource, Rlimit { current: value, maximum: value })
    };
    limit(Resource::Core, 0)?;
    limit(Resource::Fsize, bounds.file_bytes)?;
    if let Some(seconds) = bounds.cpu_seconds {
        limit(Resource::Cpu, seconds)?;
    }
    // Only the soft limit: programs that raise it themselves must not fail for that.
    let maximum = getrlimit(Resource::Stack).maximum;
    let current = Some(bounds.stack_bytes.min(most_stack()));
    Ok(setrlimit(Resource::Stack, Rlimit { current, maximum })?)
}
