//! Hands out work to the threads.
//!
//! A thread takes a whole solver while there are any, so that builds run side by side and a
//! runtime is started once. After that it helps with the solver that has the most cases left.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::Program;
use crate::model::Entrant;
use crate::plan::Job;

/// A job whose solver is built.
pub struct Open<'a> {
    pub index: usize,
    pub job: &'a Job,
    pub entrant: Arc<Entrant>,
    pub program: Program,
    /// The job's cases that have to run, in the order in which they start.
    pub cases: Vec<usize>,
    /// Whether its passes are kept for `--cached`.
    pub remembers: bool,
    pub claimed: AtomicUsize,
}

impl Open<'_> {
    /// The index of a case that no other thread has.
    pub fn claim(&self) -> Option<usize> {
        self.cases.get(self.claimed.fetch_add(1, Ordering::Relaxed)).copied()
    }

    fn left(&self) -> usize {
        self.cases.len().saturating_sub(self.claimed.load(Ordering::Relaxed))
    }
}

pub enum Task<'a> {
    /// [`Queue::built`] must follow.
    Build(usize, &'a Job),
    Help(Arc<Open<'a>>),
}

pub struct Queue<'a> {
    jobs: &'a [Job],
    state: Mutex<State<'a>>,
    build_ended: Condvar,
}

#[derive(Default)]
struct State<'a> {
    next: usize,
    building: usize,
    open: Vec<Arc<Open<'a>>>,
}

impl<'a> Queue<'a> {
    pub fn new(jobs: &'a [Job]) -> Self {
        Self { jobs, state: Mutex::default(), build_ended: Condvar::new() }
    }

    pub fn next(&self) -> Option<Task<'a>> {
        let mut state = self.state();
        loop {
            state.open.retain(|open| open.left() > 0);
            if let Some(job) = self.jobs.get(state.next) {
                state.next += 1;
                state.building += 1;
                return Some(Task::Build(state.next - 1, job));
            }
            if let Some(open) = state.open.iter().max_by_key(|open| open.left()) {
                return Some(Task::Help(Arc::clone(open)));
            }
            if state.building == 0 {
                return None;
            }
            self.build_ended.wait(&mut state);
        }
    }

    /// Takes the outcome of a build, which is `None` where there is nothing to run.
    pub fn built(&self, open: Option<Open<'a>>) -> Option<Arc<Open<'a>>> {
        let open = open.map(Arc::new);
        let mut state = self.state();
        state.building -= 1;
        state.open.extend(open.clone());
        self.build_ended.notify_all();
        open
    }

    fn state(&self) -> MutexGuard<'_, State<'a>> {
        self.state.lock()
    }
}
