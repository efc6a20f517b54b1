//! Measures a function apart from its driver, which decodes the arguments and encodes the result.
//!
//! The driver says `resume` before the solver's code runs and `pause` after it, and waits each
//! time until banrye has read its clock and its peak memory.

use std::io;
use std::time::{Duration, Instant};

use super::watch::Watch;
use crate::message::system as say;
use crate::model::{Limits, MB};
use crate::sys::{Ended, Monitor, Process};

/// What a driver may use by itself, on top of the solver's limits. It is enough for the largest case.
pub const DRIVER_TIME: Duration = Duration::from_secs(60);
pub const DRIVER_MEMORY: u64 = 4096 * MB;

/// No driver pauses more often than this, so any further pause is not heeded.
const MOST_PAUSES: usize = 2;

/// Adds up what the solver's own code uses.
pub struct Meter {
    /// Holds the process to the solver's limits or to the driver's, whichever is at work.
    pub watch: Watch,
    process: Process,
    limits: Limits,
    start: Instant,
    cpu: Duration,
    peak_kb: u64,
    pauses: usize,
    /// The CPU clock before the process started.
    spawned_at: Duration,
    /// The CPU clock when the solver's code last started. `None` while the driver works.
    resumed_at: Option<Duration>,
}

impl Meter {
    /// Call it before the process starts.
    pub fn new(process: Process, limits: Limits) -> io::Result<Self> {
        Ok(Self {
            watch: watch_driver(&process, limits),
            limits,
            start: Instant::now(),
            cpu: Duration::ZERO,
            peak_kb: 0,
            pauses: 0,
            spawned_at: clock(&process)?,
            process,
            resumed_at: None,
        })
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Takes a line from the driver, which waits meanwhile.
    pub fn mark(&mut self, line: &str) -> io::Result<()> {
        let take_peak_kb = || self.process.main().and_then(|main| main.take_peak_kb()).unwrap_or(0);
        match (line, self.resumed_at) {
            ("resume\n", None) => {
                // Taking the peak also starts a new one.
                take_peak_kb();
                self.resumed_at = Some(clock(&self.process)?);
                let time = self.limits.time.saturating_sub(self.cpu);
                self.watch = Watch::start(self.process.clone(), Limits { time, ..self.limits });
                self.watch.check.earlier_cpu = self.resumed_at;
            }
            ("pause\n", Some(resumed_at)) if self.pauses < MOST_PAUSES => {
                self.cpu += clock(&self.process)?.saturating_sub(resumed_at);
                self.peak_kb = self.peak_kb.max(take_peak_kb()).max(self.watch.check.peak_kb);
                self.pauses += 1;
                self.resumed_at = None;
                self.watch = watch_driver(&self.process, self.limits);
            }
            _ => {}
        }
        Ok(())
    }

    /// The part of all that the process used which is the solver's.
    pub fn solvers_share(&self, whole: Ended) -> Ended {
        let Some(resumed_at) = self.resumed_at else {
            return Ended { cpu: self.cpu, memory_kb: self.peak_kb, ..whole };
        };
        // It ended while the solver's code ran, so all since the last mark is the solver's too.
        let since_resumed = whole.cpu.saturating_sub(resumed_at.saturating_sub(self.spawned_at));
        let memory_kb = whole.memory_kb.max(self.peak_kb).max(self.watch.check.peak_kb);
        Ended { cpu: self.cpu + since_resumed, memory_kb, ..whole }
    }
}

fn clock(process: &Process) -> io::Result<Duration> {
    process.sample().map(|sample| sample.cpu).ok_or_else(|| io::Error::other(say::no_clock()))
}

fn watch_driver(process: &Process, limits: Limits) -> Watch {
    Watch::start(
        process.clone(),
        Limits { time: DRIVER_TIME, memory: limits.memory + DRIVER_MEMORY, ..limits },
    )
}
