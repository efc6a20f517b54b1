//! A running program, as it can be seen from outside.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::job::Job;
use crate::sys::peak::KnownPeak;
use crate::sys::{Monitor, Sample};

#[derive(Debug, Clone, Default)]
pub struct Process(pub(super) Arc<Mutex<Programs>>);

/// The programs that one supervisor has run.
#[derive(Debug, Default)]
pub(super) struct Programs {
    pub running: Option<Job>,
    /// The CPU time of those that have ended.
    pub earlier_cpu: Duration,
    pub known_peak: KnownPeak,
}

impl Process {
    pub fn main(&self) -> Option<MainProcess> {
        Some(MainProcess(self.clone()))
    }

    /// The system does not tell what a thread waits for.
    pub fn is_reading(&self) -> bool {
        false
    }
}

impl Monitor for Process {
    fn sample(&self) -> Option<Sample> {
        let Programs { running, earlier_cpu, .. } = &mut *self.0.lock();
        let Some(job) = running else {
            return Some(Sample { cpu: *earlier_cpu, ..Sample::default() });
        };
        let (cpu, memory) = (*earlier_cpu + job.cpu_time()?, job.memory());
        Some(Sample { cpu, resident_kb: memory.current_kb, processes: memory.processes })
    }

    /// With no fork, processes share little.
    fn proportional_kb(&self) -> Option<u64> {
        None
    }

    /// The system does not count it.
    fn time_without_a_core(&self) -> Duration {
        Duration::ZERO
    }
}

/// Here it is the whole job, since a runtime is often started by a launcher that stays.
#[derive(Debug, Clone)]
pub struct MainProcess(Process);

impl MainProcess {
    pub fn cpu_time(&self) -> Option<Duration> {
        let Self(Process(programs)) = self;
        programs.lock().running.as_ref()?.cpu_time()
    }

    pub fn take_peak_kb(&self) -> Option<u64> {
        let Self(Process(programs)) = self;
        let mut programs = programs.lock();
        let memory = programs.running.as_mut()?.memory();
        Some(programs.known_peak.take(memory.peak_kb, memory.current_kb))
    }
}
