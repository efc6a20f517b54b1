//! Stands in for `linux/` on other systems, which can neither contain a solver nor adopt its orphans.

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "unwatched.rs")]
mod watching;

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

pub use watching::*;

use crate::sys::SandboxPolicy;

pub const CAN_CONTAIN: bool = false;

/// Contains nothing.
pub struct Sandbox;

impl Sandbox {
    pub fn new(_policy: &SandboxPolicy, _files: &[OwnedFd]) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn try_clone(&self) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn enter(self) -> io::Result<()> {
        Ok(())
    }
}

pub fn own_program() -> io::Result<PathBuf> {
    std::env::current_exe()
}

pub fn memory_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub fn adopt_orphans() -> bool {
    false
}

pub fn die_with_parent() -> io::Result<()> {
    Ok(())
}

pub fn is_reading(_supervisor: u32) -> bool {
    false
}

pub fn sends_no_events(_dir: &Path) -> bool {
    false
}
