//! What a supervisor is told of a program to start.

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

use super::{Handle, SandboxPolicy};

/// A program to start.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    pub argv: Vec<String>,
    /// The whole environment.
    pub env: Vec<(OsString, OsString)>,
    pub dir: OsString,
    pub bounds: Option<Bounds>,
    /// Whether it takes in the orphans below it, as a warm worker does to notice them.
    pub adopts: bool,
    /// The first policy that a supervisor gets also holds for all its later programs.
    pub policy: Option<SandboxPolicy>,
}

/// The files that a program is started with.
pub struct Streams<'a> {
    pub stdin: Handle<'a>,
    pub stdout: Handle<'a>,
    pub stderr: Handle<'a>,
    /// Further ones, each with the name of the variable in which the program finds it.
    pub channels: Vec<(&'static str, Handle<'a>)>,
}

/// The limits that the system and the supervisor enforce, even while banrye is not watching.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    pub cpu_seconds: Option<u64>,
    pub stack_bytes: u64,
    pub file_bytes: u64,
    pub resident_kb: u64,
}
