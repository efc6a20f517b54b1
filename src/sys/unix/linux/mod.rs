//! What Linux offers beyond POSIX.

mod procfs;
mod sandbox;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{Signal, getpid, set_child_subreaper, set_parent_process_death_signal};

pub use procfs::{
    children, cpu_time, descendants, is_reading, proportional_kb, sample, starved, take_peak_kb,
};
pub use sandbox::Sandbox;

use crate::message::Message;

/// Whether the time and memory of a running process can be read.
pub const CAN_WATCH: bool = true;
/// Whether a [`crate::sys::SandboxPolicy`] is heeded at all.
pub const CAN_CONTAIN: bool = true;

/// What was tried of banrye on this system, where that falls short of all its tests.
pub const CAVEAT: Option<fn() -> Message> = None;

/// Whether `dir` lies on a file system that does not tell of what other machines, or Windows under
/// WSL, write to it.
pub fn sends_no_events(dir: &Path) -> bool {
    // As in statfs(2): 9P, WSL's DrvFs, NFS, CIFS, SMB2, FUSE, and VirtualBox's shared folders.
    const SILENT: [u32; 7] =
        [0x0102_1997, 0x5346_4846, 0x6969, 0xff53_4d42, 0xfe53_4d42, 0x6573_5546, 0x786f_4256];
    rustix::fs::statfs(dir).is_ok_and(|system| SILENT.contains(&(system.f_type as u32)))
}

/// This binary, even if an upgrade has replaced its file since the start.
pub fn own_program() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

pub fn memory_file() -> io::Result<File> {
    Ok(memfd_create("banrye", MemfdFlags::CLOEXEC)?.into())
}

/// Makes this process the parent of every orphan below it, so that none gets away by `setsid`.
/// Returns whether that worked. It lasts across `exec`, and is safe between `fork` and `exec`.
pub fn adopt_orphans() -> bool {
    set_child_subreaper(Some(getpid())).is_ok()
}

/// Safe between `fork` and `exec`.
pub fn die_with_parent() -> io::Result<()> {
    Ok(set_parent_process_death_signal(Some(Signal::KILL))?)
}
