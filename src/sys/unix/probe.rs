//! Learns which protections hold here, by having a contained process try what they forbid.

use std::fs::{self, File};
use std::io;
use std::net::{Ipv4Addr, UdpSocket};
use std::path::Path;

use rustix::process::{getppid, test_kill_process};

use super::{ScratchFile, Supervisor, own_program};
use crate::message::system as say;
use crate::sys::protection::PROTECTIONS;
use crate::sys::{AsHandle, Exit, Protection, SandboxPolicy, Spawn, Streams};

/// The first argument that makes the binary try. A hidden file follows.
pub const ARGUMENT: &str = "__probe";

/// Does what the protection `id` forbids.
fn attempt(id: &str, hidden: &Path) -> io::Result<()> {
    match id {
        "write" => fs::write(hidden.with_extension("new"), ""),
        "read" => File::open(hidden).map(drop),
        "signal" => Ok(getppid().map_or(Ok(()), test_kill_process)?),
        "network" => UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).map(drop),
        "environment" => {
            File::open(format!("/proc/{}/environ", std::os::unix::process::parent_id())).map(drop)
        }
        _ => Ok(()),
    }
}

/// Each protection, and whether it holds.
pub fn protections() -> io::Result<Vec<(&'static Protection, bool)>> {
    let mut supervisor = Supervisor::start()?;
    let hidden = supervisor.folder().canonicalize()?.join("hidden");
    fs::write(&hidden, "")?;
    let program = own_program()?;
    let spawn = Spawn {
        argv: vec![program.display().to_string(), ARGUMENT.into(), hidden.display().to_string()],
        dir: supervisor.folder().into(),
        policy: Some(SandboxPolicy {
            hidden: vec![hidden.into()],
            needed: vec![program.into()],
            writable: Vec::new(),
        }),
        ..Spawn::default()
    };
    let output = ScratchFile::new(None)?;
    let [stdin, stdout, stderr] = [output.handle(); 3];
    supervisor.spawn(spawn, &Streams { stdin, stdout, stderr, channels: Vec::new() })?;
    let exit = supervisor.wait()?.exit;
    let refused = String::from_utf8_lossy(&output.bytes()?).into_owned();
    if exit != Exit::Code(0) {
        return Err(io::Error::other(say::sandbox_fails(refused)));
    }
    Ok(PROTECTIONS.iter().map(|it| (it, refused.lines().any(|id| id == it.id))).collect())
}

/// The contained side: prints the id of each attempt that is refused.
pub fn attempt_all(hidden: &Path, mut out: impl io::Write) -> io::Result<()> {
    let is_refused = |protection: &&Protection| {
        attempt(protection.id, hidden).is_err_and(|it| it.kind() == io::ErrorKind::PermissionDenied)
    };
    PROTECTIONS
        .iter()
        .filter(is_refused)
        .try_for_each(|protection| writeln!(out, "{}", protection.id))
}
