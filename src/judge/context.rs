//! What all threads of one command share.

use crate::build::Builder;
use crate::model::Excerpt;
use crate::run::Machine;
use crate::sys::Cancel;
use crate::text::contents;

/// How solvers are run, whatever the command.
#[derive(Debug, Clone, Copy, Default)]
pub struct RunOptions {
    pub threads: usize,
    /// A fresh process for each case.
    pub cold: bool,
    /// How many times a stored case is run. 0 is once too.
    pub repeat: u32,
    /// Solvers are not contained.
    pub no_sandbox: bool,
    /// C and C++ are built with sanitizers from the start.
    pub sanitize: bool,
    /// Evidence is kept whole, and for a pass too.
    pub full: bool,
}

impl RunOptions {
    /// How many bytes evidence keeps of each end of a text.
    pub fn excerpt_end(self) -> usize {
        if self.full { contents::MOST_BYTES as usize } else { Excerpt::END }
    }
}

pub struct RunContext {
    pub run_options: RunOptions,
    /// Setting it ends the run early.
    pub cancel: Cancel,
    pub builder: Builder,
    pub machine: Machine,
}

impl RunContext {
    pub fn new(run_options: RunOptions, cancel: Cancel) -> Self {
        Self {
            run_options,
            cancel,
            builder: Builder::new(),
            machine: Machine::new(run_options.cold),
        }
    }
}
