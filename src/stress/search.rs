//! Tries the batches of one phase on all threads, and reports as if they had been tried in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::Stress;
use super::comparison::{Comparison, Screened};
use super::corpus::Observation;
use super::findings::{self, Candidate, Confirmed, Counts, Doubt, Finding};
use super::phases::{Budget, Method, Phase};
use super::reference::StopConditions;
use super::supply::{Batch, Batches, Size};
use crate::judge::JudgeError;
use crate::message::Message;
use crate::model::Verdict;
use crate::schedule;
use crate::sys::Cancel;

/// What some batches have shown, apart from a failure.
#[derive(Default)]
pub struct Tally {
    pub counts: Counts,
    /// The first input for each kind of doubt. None of them is confirmed yet.
    pub doubts: BTreeMap<Doubt, Candidate>,
    /// Why a validator rejected the first input that it did.
    pub rejection: Option<Message>,
    /// A doubt that took a whole time limit to confirm, and so is not run again.
    pub confirmed_doubt: Option<Confirmed>,
    observations: Vec<Observation>,
}

impl Tally {
    pub fn add(&mut self, later: Self) {
        self.counts.add(&later.counts);
        for (doubt, candidate) in later.doubts {
            self.doubts.entry(doubt).or_insert(candidate);
        }
        self.rejection = self.rejection.take().or(later.rejection);
        self.confirmed_doubt = self.confirmed_doubt.take().or(later.confirmed_doubt);
    }
}

pub struct PhaseResult {
    pub tally: Tally,
    pub complete: bool,
    pub failure: Option<Confirmed>,
}

#[derive(Default)]
struct RunningBatch {
    number: u64,
    stop: StopConditions,
}

/// What the threads share under one lock.
struct SharedState<'a> {
    supply: Batches<'a>,
    /// The batch that each thread is on, by the thread's index.
    running: Vec<RunningBatch>,
    /// The sum over the batches before `counted`.
    tally: Tally,
    counted: u64,
    /// The batches that ended before an earlier one did, and are not counted yet.
    early: BTreeMap<u64, Tally>,
    /// The earliest failure or error so far, with the number of its batch.
    first: Option<(u64, Result<Confirmed, JudgeError>)>,
    was_cut_short: bool,
}

struct Search<'a> {
    stress: &'a Stress<'a>,
    phase: &'a Phase,
    deadline: Option<Instant>,
    state: Mutex<SharedState<'a>>,
    /// Wakes the threads that wait for a generation to end.
    batch_ended: Condvar,
    /// The batch of the earliest failure so far.
    first_failing: AtomicU64,
    /// The last batch that counts.
    last: AtomicU64,
}

pub fn run<'a>(
    stress: &'a Stress<'a>,
    phase: &'a Phase,
    budget: Budget,
) -> Result<PhaseResult, JudgeError> {
    let threads = stress.context.run_options.threads;
    let search = Search {
        stress,
        phase,
        deadline: budget.time.map(|time| Instant::now() + time),
        batch_ended: Condvar::new(),
        first_failing: u64::MAX.into(),
        last: u64::MAX.into(),
        state: Mutex::new(SharedState {
            supply: Batches::new(stress, phase, budget.tries),
            running: (0..threads).map(|_| RunningBatch::default()).collect(),
            tally: Tally::default(),
            counted: 0,
            early: BTreeMap::new(),
            first: None,
            was_cut_short: false,
        }),
    };
    let pool = schedule::pool(stress.context, threads)?;
    std::thread::scope(|scope| {
        let (_working, ended) = mpsc::channel();
        scope.spawn(|| search.enforce_deadline(ended));
        pool.broadcast(|thread| search.work(thread.index()));
    });

    let last = search.last.into_inner();
    let state = search.state.into_inner();
    let first = state.first.filter(|(batch, _)| *batch <= last);
    Ok(PhaseResult {
        tally: state.tally,
        complete: state.supply.is_complete() && !state.was_cut_short && last == u64::MAX,
        failure: first.map(|(_, first)| first).transpose()?,
    })
}

impl<'a> Search<'a> {
    /// Keeps a reference that is slow, or hangs, from holding the search past its time.
    fn enforce_deadline(&self, ended: Receiver<()>) {
        let Some(deadline) = self.deadline else { return };
        let time = deadline.saturating_duration_since(Instant::now());
        if ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout) && !self.has_ended() {
            self.state().running.iter().for_each(|batch| batch.stop.stop_waiting());
        }
    }

    fn work(&self, thread: usize) {
        let stop = self.state().running[thread].stop.clone();
        let mut comparison = Comparison::new(self.stress, self.phase, &stop);
        while let Some(batch) = self.take(thread) {
            let (number, mut tally) = (batch.number, Tally::default());
            match self.try_batch(&mut comparison, batch, &mut tally) {
                Ok(true) => {}
                Ok(false) | Err(JudgeError::Cancelled) => self.state().was_cut_short = true,
                Err(error) => _ = self.note(number, Err(error)),
            }
            // A batch counts once all before it are in: one of those may yet end the search.
            let state = &mut *self.state();
            state.early.insert(number, tally);
            while state.counted <= self.last.load(Ordering::Relaxed)
                && let Some(mut tally) = state.early.remove(&state.counted)
            {
                state.supply.learn(std::mem::take(&mut tally.observations));
                state.tally.add(tally);
                state.counted += 1;
            }
            self.batch_ended.notify_all();
        }
    }

    fn take(&self, thread: usize) -> Option<Batch> {
        let mut state = self.state();
        while state.supply.needs_feedback(state.counted) && !self.has_ended() {
            self.batch_ended.wait(&mut state);
        }
        // However short the time is, something is tried.
        let is_first = !state.supply.has_started();
        if self.has_ended() || (self.is_late() && !is_first) || Cancel::interrupted() {
            return None;
        }
        let batch = state.supply.next()?;
        state.running[thread].number = batch.number;
        Some(batch)
    }

    /// Returns whether every input of the batch was tried.
    fn try_batch(
        &self,
        comparison: &mut Comparison<'a>,
        batch: Batch,
        tally: &mut Tally,
    ) -> Result<bool, JudgeError> {
        let (number, size) = (batch.number, batch.size());
        let (inputs, trees) =
            batch.make(self.stress.inputs, self.phase, self.stress.options.seed)?;
        comparison.start_batch(number);
        comparison.screen(&inputs, size, &mut |comparison, screened| {
            let Screened { at, mut finding, features, rejection } = screened;
            let (input, tree) = (&inputs[at], trees.get(at));
            let candidate = || Candidate {
                input: input.clone(),
                tree: tree.cloned(),
                phase: self.phase.clone(),
                batch: number,
            };
            let mut goes_on = true;
            if self.needs_confirming(finding, number, size) {
                let confirmed = comparison.confirm(candidate(), size)?;
                finding = confirmed.finding;
                if matches!(finding, Finding::Failed(_) | Finding::ReferenceFailed) {
                    goes_on = self.note(number, Ok(confirmed));
                }
            }
            if self.ends_phase(finding, number == 0 && at == 0 && tree.is_some()) {
                self.end_with(number, &self.state());
                goes_on = false;
            }

            tally.counts.count(finding, findings::size(input, tree));
            tally.rejection = tally.rejection.take().or(rejection);
            if let Finding::Undecided(doubt) = finding {
                tally.doubts.entry(doubt).or_insert_with(candidate);
            }
            if let (Finding::Passed | Finding::Unchecked, Some(tree)) = (finding, tree)
                && !features.is_empty()
            {
                tally.observations.push(Observation { tree: tree.clone(), features });
            }
            self.stress
                .progress
                .fetch_add(self.phase.method.is_counted().into(), Ordering::Relaxed);
            // What lies before a failure is finished even when time is up, to find the first.
            let is_wanted = number <= self.last.load(Ordering::Relaxed);
            Ok(goes_on
                && is_wanted
                && (self.has_ended() || !self.is_late())
                && !Cancel::interrupted())
        })?;
        Ok(tally.counts.tried == inputs.len() as u64)
    }

    fn needs_confirming(&self, finding: Finding, batch: u64, size: Size) -> bool {
        let is_earliest = batch < self.first_failing.load(Ordering::Relaxed);
        match finding {
            // A failure that is not the earliest is only counted.
            Finding::Failed(Verdict::Wa | Verdict::Pe | Verdict::Re) => {
                is_earliest || size == Size::Huge
            }
            Finding::Failed(_) | Finding::ReferenceFailed => true,
            // The report of a checked build may be a harmless one.
            Finding::Undecided(Doubt::Crash) => self.phase.method == Method::Checked,
            _ => false,
        }
    }

    /// Whether going on would only bring more of the same.
    fn ends_phase(&self, finding: Finding, is_simplest: bool) -> bool {
        let Stress { references, inputs, .. } = self.stress;
        match finding {
            // A reference that times out on the simplest legal input would do so on all.
            Finding::Unchecked => {
                is_simplest
                    && self.phase.method == Method::Plain
                    && references.len() == 1
                    && !inputs.is_inferred()
            }
            // A checked build stops at its first report.
            Finding::Undecided(Doubt::Harmless) => true,
            _ => false,
        }
    }

    /// Records a failure or an error, and returns whether the search goes on.
    fn note(&self, batch: u64, found: Result<Confirmed, JudgeError>) -> bool {
        let ends_it = |found: &Result<Confirmed, JudgeError>| {
            let is_the_solvers = found.as_ref().is_ok_and(Confirmed::is_solvers_fault);
            !(is_the_solvers && self.stress.options.keep_going && self.phase.method.is_counted())
        };
        let is_the_end = ends_it(&found);
        let mut state = self.state();
        // What ends the search must be reported, and otherwise the earliest is.
        let rank = |batch: u64, found| (!ends_it(found), batch);
        if state
            .first
            .as_ref()
            .is_none_or(|(its_batch, first)| rank(batch, &found) < rank(*its_batch, first))
        {
            state.first = Some((batch, found));
        }
        self.first_failing.fetch_min(batch, Ordering::Relaxed);
        if is_the_end {
            self.end_with(batch, &state);
        }
        !is_the_end
    }

    /// Makes `batch` the last that counts, and stops the threads that are past it.
    fn end_with(&self, batch: u64, state: &SharedState<'_>) {
        self.last.fetch_min(batch, Ordering::Relaxed);
        let later = state.running.iter().filter(|running| running.number > batch);
        later.for_each(|running| running.stop.stop());
    }

    fn has_ended(&self) -> bool {
        self.last.load(Ordering::Relaxed) != u64::MAX
    }

    fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn state(&self) -> MutexGuard<'_, SharedState<'a>> {
        self.state.lock()
    }
}
