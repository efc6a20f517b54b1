//! The supervisor's own side: takes requests until banrye is gone.

use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

use super::child::ProcessTree;
use super::{Reply, Request};
use crate::message::{Message, system as say};
use crate::sys::unix::channel::{Channel, MOST_FILES};
use crate::sys::unix::platform;
use crate::sys::{AsHandle, Spawn, readable};

/// How often [`crate::sys::Bounds::resident_kb`] is checked.
const CHECK_INTERVAL: Duration = Duration::from_millis(200);

/// Serves the socket on standard input, and then removes `folder`.
pub fn serve(folder: &Path) -> io::Result<()> {
    // Out of reach of the terminal, and of a signal to banrye's whole group.
    rustix::process::setsid()?;
    // Keeps the low numbers taken, so that moving a program's files to them overwrites nothing.
    let _taken = (0..MOST_FILES)
        .map(|_| io::stdout().as_fd().try_clone_to_owned())
        .collect::<io::Result<Vec<_>>>()?;
    let (deaths, on_death) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, on_death)?;
    let mut server = Server {
        channel: Channel(io::stdin().as_fd().try_clone_to_owned()?.into()),
        deaths,
        adopts: platform::adopt_orphans(),
        sandbox: None,
    };
    while let Ok((request, files)) = server.channel.receive() {
        // A `Stop` here has crossed the reply of a program that ended by itself.
        if let Request::Spawn(spawn) = request
            && let reply = server.run(spawn, files)
            && server.channel.send(&reply, &[]).is_err()
        {
            break;
        }
    }
    crate::sys::remove_all(folder)
}

struct Server {
    channel: Channel,
    /// A byte arrives for each SIGCHLD.
    deaths: UnixStream,
    adopts: bool,
    sandbox: Option<platform::Sandbox>,
}

impl Server {
    fn start(&mut self, spawn: &Spawn, files: Vec<OwnedFd>) -> io::Result<ProcessTree> {
        if let (None, Some(policy)) = (&self.sandbox, &spawn.policy) {
            self.sandbox = Some(platform::Sandbox::new(policy, &files)?);
        }
        let sandbox = self.sandbox.as_ref().map(platform::Sandbox::try_clone).transpose()?;
        ProcessTree::start(spawn, files, sandbox)
    }

    fn run(&mut self, spawn: Spawn, files: Vec<OwnedFd>) -> Reply {
        let mut tree = self.start(&spawn, files).map_err(|error| {
            say::cannot_start(spawn.argv.first().map_or("", String::as_str), error).encoded()
        })?;
        let outcome = self.watch(&mut tree, spawn.bounds.map(|bounds| bounds.resident_kb));
        let ended = tree.end(self.adopts);
        outcome.map(|()| ended).map_err(|error| Message::from(error).encoded())
    }

    /// Returns when the program has ended, or should.
    fn watch(&self, tree: &mut ProcessTree, resident_kb: Option<u64>) -> io::Result<()> {
        loop {
            match readable([self.channel.handle(), self.deaths.handle()], CHECK_INTERVAL)? {
                // `Stop`, or the end of banrye. The main loop reads it.
                [true, _] => return Ok(()),
                [_, true] => {
                    let _count = (&self.deaths).read(&mut [0; 64])?;
                    if tree.reap() {
                        return Ok(());
                    }
                }
                _ if resident_kb.is_some_and(holds_more_than) => return Ok(()),
                _ => {}
            }
        }
    }
}

fn holds_more_than(limit_kb: u64) -> bool {
    let me = std::process::id();
    platform::sample(me).is_some_and(|sample| sample.resident_kb > limit_kb)
        && platform::proportional_kb(me).is_none_or(|kb| kb > limit_kb)
}
