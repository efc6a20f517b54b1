//! Runs an artifact under limits, and reports facts.
//!
//! A [`Runner`] decides how each run is started and which run may be believed. A [`Worker`] carries
//! one kind of start out.

mod dialogue;
mod driver_pipes;
mod idle_workers;
mod limits;
mod machine;
mod meter;
pub mod named_files;
mod runner;
mod spawn;
mod warm;
mod watch;
mod worker;

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use dialogue::{Dialogue, Endings};
pub use machine::Machine;
pub use runner::{Attempt, Next, Run, Runner};
pub use worker::Worker;

use crate::model::{Artifact, Limits, WarmLaunch};

/// The names under which a driver finds its channels. `docs/drivers.md` has the protocol.
pub const RESULTS_CHANNEL: &str = "BANRYE_RESULTS";
const REQUESTS_CHANNEL: &str = "BANRYE_REQUESTS";
const REPLIES_CHANNEL: &str = "BANRYE_REPLIES";

/// What a program is given for one run.
pub struct RunInput<'a> {
    /// Writes its standard input, and may put files into the folder in which it runs.
    pub feed: &'a mut dyn FnMut(&mut &File, &Path) -> io::Result<()>,
    /// Added to its command. `{work}` stands for that folder.
    pub arguments: &'a [String],
    pub size: InputSize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InputSize {
    /// A solver's case, whose input and expected output have this many bytes together.
    Case(u64),
    /// A batch of calls, or the input of a helper program. No verdict rests on its exact figures.
    Unmeasured,
}

#[derive(Debug)]
pub enum RunError {
    Cancelled,
    Io(io::Error),
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// In a runtime that is already loaded.
    Warm,
    /// In a fresh process, whose first CPU time, up to this much, is the runtime's.
    Cold(Duration),
    /// In a fresh process, whose driver says when the solver's own code runs.
    Metered,
}

/// Whether a warm worker serves one solver or many.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Sharing {
    /// It is started for its solver, and ends with it.
    Never,
    /// It has served no other solver so far.
    First,
    /// It has served another solver before.
    Inherited,
}

/// What stays the same for all runs of a solver in a worker.
#[derive(Clone)]
pub struct Setup {
    artifact: Arc<Artifact>,
    limits: Limits,
    start: Start,
    sharing: Sharing,
    /// Whether input and output lie on disk, not in memory.
    is_large: bool,
    /// For a runtime whose hashing can be seeded.
    seed: u32,
    keeps_all_stderr: bool,
}

impl Setup {
    fn memory_ceiling(&self) -> u64 {
        self.limits.memory + self.artifact.allowance.overhead
    }

    /// The words that tell a shared worker its solver. Any other worker has them in its command.
    fn words_to_load(&self) -> &[String] {
        match (&self.artifact.warm, self.sharing) {
            (None, _) | (_, Sharing::Never) => &[],
            (Some(WarmLaunch { launch, solver_words, .. }), _) => {
                &launch.argv[launch.argv.len() - solver_words..]
            }
        }
    }
}
