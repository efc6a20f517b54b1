//! What all runners of one command share.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, RwLock};

use super::idle_workers::IdleWorkers;
use super::worker::{Execute, Executed};
use super::{InputSize, RunInput, Setup, Sharing, Start, Worker};
use crate::model::{Artifact, Ending, Launch, Limits, Style};
use crate::sys::{Cancel, Supervisor};

#[derive(Default)]
pub struct Machine {
    /// Whether every run gets a fresh process.
    pub(super) is_cold: bool,
    /// Each run and each build takes a read lock. A timing rerun takes the write lock, so that
    /// nothing else runs beside it.
    cores: RwLock<()>,
    pub(super) idle_workers: IdleWorkers,
    spare_supervisor: Mutex<Option<Supervisor>>,
    /// By the command that starts a runtime and does nothing.
    start_costs: Mutex<HashMap<Vec<String>, Duration>>,
}

impl Machine {
    pub fn new(is_cold: bool) -> Self {
        Self { is_cold, ..Self::default() }
    }

    /// Starts the first worker's supervisor now, so that it gets ready while the solver is looked up.
    pub fn start_first_supervisor(&self) {
        // The worker tries again, and reports the error.
        *self.spare_supervisor.lock() = Supervisor::start().ok();
    }

    pub(super) fn supervisor(&self) -> io::Result<Supervisor> {
        let spare = self.spare_supervisor.lock().take();
        spare.map_or_else(Supervisor::start, Ok)
    }

    /// Does `work` beside that of other threads.
    pub fn shared<T>(&self, work: impl FnOnce() -> T) -> T {
        let _lock = self.cores.read();
        work()
    }

    /// Does `work` while no other thread runs or builds anything.
    pub(super) fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _lock = self.cores.write();
        work()
    }

    /// The CPU time that the artifact's runtime takes to start. It is measured once.
    pub(super) fn start_cost(&self, artifact: &Artifact, cancel: &Cancel) -> Duration {
        let Some(idle) = &artifact.idle else { return Duration::ZERO };
        let mut costs = self.start_costs.lock();
        *costs
            .entry(idle.argv.clone())
            .or_insert_with(|| cpu_time(idle, self, cancel).unwrap_or_default())
    }
}

fn cpu_time(launch: &Launch, machine: &Machine, cancel: &Cancel) -> Option<Duration> {
    let setup = Setup {
        keeps_all_stderr: false,
        artifact: Arc::new(Artifact::plain(launch.clone(), Style::Stdio)),
        limits: Limits::default(),
        start: Start::Cold(Duration::ZERO),
        sharing: Sharing::Never,
        is_large: false,
        seed: 0,
    };
    let mut input =
        RunInput { feed: &mut |_, _| Ok(()), arguments: &[], size: InputSize::Unmeasured };
    match Worker::new(setup, machine).ok()?.execute(&mut input, cancel).ok()? {
        Executed::Ran(execution) if execution.ending == Ending::Exited(0) => {
            Some(execution.usage.cpu)
        }
        _ => None,
    }
}
