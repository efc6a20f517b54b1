//! A running program, as it can be seen from outside.

use std::sync::Arc;
use std::time::Duration;

use super::platform;
use crate::sys::peak::KnownPeak;
use crate::sys::{Monitor, Sample};

/// The program that a supervisor runs, with all that it has started.
#[derive(Debug, Clone)]
pub struct Process {
    pub(super) supervisor: u32,
    pub(super) known_peak: Arc<KnownPeak>,
}

impl Process {
    /// The first of its processes, where that can be found.
    pub fn main(&self) -> Option<MainProcess> {
        let pid = *platform::children(self.supervisor).first()?;
        Some(MainProcess { pid, known_peak: Arc::clone(&self.known_peak) })
    }

    /// Whether it waits for input, and does nothing else.
    pub fn is_reading(&self) -> bool {
        platform::is_reading(self.supervisor)
    }
}

impl Monitor for Process {
    fn sample(&self) -> Option<Sample> {
        platform::sample(self.supervisor)
    }

    fn proportional_kb(&self) -> Option<u64> {
        platform::proportional_kb(self.supervisor)
    }

    fn time_without_a_core(&self) -> Duration {
        platform::starved(self.supervisor)
    }
}

/// One process, without its children.
#[derive(Debug, Clone)]
pub struct MainProcess {
    pid: u32,
    known_peak: Arc<KnownPeak>,
}

impl MainProcess {
    /// The exact CPU time of all its threads.
    pub fn cpu_time(&self) -> Option<Duration> {
        platform::cpu_time(self.pid)
    }

    /// The most memory that it has held since the last call.
    pub fn take_peak_kb(&self) -> Option<u64> {
        platform::take_peak_kb(self.pid, &self.known_peak)
    }
}
