//! Keeps warm workers between solvers, so that a runtime starts once for many of them.

use std::path::Path;

use parking_lot::Mutex;

use super::worker::Execute;
use super::{Setup, Worker, spawn};
use crate::model::Style;
use crate::sys::Spawn;

/// Each holds a runtime's memory. Problems whose limits differ need different ones.
const MOST_IDLE: usize = 8;

/// All that a worker is started with: its command, environment, bounds and containment. So a
/// solver only ever gets a worker that is like the one which would have been started for it.
#[derive(PartialEq, Eq)]
struct WorkerKind {
    spawn: Spawn,
    style: Style,
    keeps_all_stderr: bool,
}

impl WorkerKind {
    fn of(setup: &Setup) -> Self {
        Self {
            spawn: spawn::command(setup, &[], Path::new(""), true),
            style: setup.artifact.style,
            keeps_all_stderr: setup.keeps_all_stderr,
        }
    }
}

/// The one that was used last comes last.
#[derive(Default)]
pub struct IdleWorkers(Mutex<Vec<(WorkerKind, Worker)>>);

impl IdleWorkers {
    /// A worker that has served another solver, and is now set up for this one.
    pub fn take(&self, setup: &Setup) -> Option<Worker> {
        let wanted = WorkerKind::of(setup);
        let mut idle = self.0.lock();
        let at = idle.iter().rposition(|(kind, _)| *kind == wanted)?;
        let (_, worker) = idle.remove(at);
        drop(idle);
        worker.hand_over(setup)
    }

    pub fn put(&self, worker: Worker) {
        let kind = WorkerKind::of(worker.setup());
        let mut idle = self.0.lock();
        idle.push((kind, worker));
        let oldest = (idle.len() > MOST_IDLE).then(|| idle.remove(0));
        // Ending a worker takes a moment, for which no other thread should wait.
        drop(idle);
        drop(oldest);
    }
}
