//! Decides whether a run is warm or gets a fresh process, and when its result may be believed.

#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::dialogue::{self, Dialogue, Endings};
use super::worker::{Execute, Executed};
use super::{InputSize, Machine, RunError, RunInput, Setup, Sharing, Start, Worker};
use crate::model::{Artifact, Ending, Execution, Isolation, Limits, MB, Resource, Usage, Verdict};
use crate::sys::{self, Cancel};

/// A larger case lies on disk and gets a fresh process: beside it a start costs nothing, and a
/// second run would.
const LARGE_CASE: u64 = 8 * MB;

/// Decoding and encoding a larger case than this takes time and memory that would show in a warm
/// run's figures. Only a fresh process is measured apart from its driver.
const MOST_UNMETERED: u64 = 64 * 1024;

/// A fork counts only the pages that it touches, so a fresh process may hold this much more.
const UNTOUCHED_PAGES: u64 = 8 * MB;

/// After a failure that took this long, running the next case twice would cost more than a start.
const SLOW_FAILURE: Duration = Duration::from_millis(300);

/// How much care a run is made with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    /// Warm, where that is possible.
    Quick,
    /// In a fresh process.
    Fresh,
    /// In a fresh process, while nothing else runs.
    Alone,
}

/// What follows a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// Its verdict stands, with these figures.
    Believe(Usage),
    Repeat(Attempt),
}

/// The facts of a run, and the worker that still holds what the program wrote.
pub struct Run<'a, W = Worker> {
    pub execution: Execution,
    pub worker: &'a W,
}

/// Runs one program on one input after another. It belongs to one thread.
pub struct Runner<'a, W = Worker> {
    machine: &'a Machine,
    pub artifact: Arc<Artifact>,
    pub limits: Limits,
    pub cancel: Cancel,
    /// For a runtime whose hashing can be seeded.
    pub seed: u32,
    /// Whether as much is kept of standard error as of standard output. It is set before the first run.
    pub keeps_all_stderr: bool,
    /// Whether its runs only pick out inputs, which a judge then runs again.
    pub only_screens: bool,
    /// One for each kind of start that was needed. The last one made the latest run.
    workers: Vec<W>,
    can_be_warm: bool,
    shares_runtime: bool,
    has_failed_slowly: bool,
    was_alone: bool,
    /// The verdict and the exact CPU time of a warm run that is being confirmed.
    warm_result: Option<(Verdict, Duration)>,
}

impl<'a, W: Execute> Runner<'a, W> {
    pub fn new(
        machine: &'a Machine,
        artifact: &Arc<Artifact>,
        limits: Limits,
        cancel: &Cancel,
    ) -> Self {
        Self {
            machine,
            artifact: Arc::clone(artifact),
            limits,
            cancel: cancel.clone(),
            seed: 0,
            keeps_all_stderr: false,
            only_screens: false,
            workers: Vec::new(),
            can_be_warm: artifact.warm.is_some() && !machine.is_cold,
            shares_runtime: false,
            has_failed_slowly: false,
            was_alone: false,
            warm_result: None,
        }
    }

    /// Runs the program once. [`Self::next`] tells whether the result may be believed.
    pub fn run(
        &mut self,
        mut attempt: Attempt,
        input: &mut RunInput<'_>,
    ) -> Result<Run<'_, W>, RunError> {
        self.was_alone = attempt == Attempt::Alone;
        if attempt == Attempt::Quick {
            self.warm_result = None;
        }
        loop {
            // A worker that fails is not put back, which ends whatever it still runs.
            let mut worker = self.take_worker(attempt, input.arguments, input.size)?;
            match self.on_machine(|| worker.execute(input, &self.cancel))? {
                Executed::Ran(execution) => {
                    return Ok(Run { execution, worker: self.put_back(worker) });
                }
                Executed::NeedsFreshProcess { for_good } => {
                    self.can_be_warm = !for_good;
                    attempt = Attempt::Fresh;
                }
            }
        }
    }

    /// Whether the latest run, which came to `verdict`, may be believed.
    ///
    /// A warm run is repeated in a fresh process unless that could not end otherwise. A near miss
    /// of the time limit is repeated with the machine to itself.
    pub fn next(&mut self, execution: &Execution, verdict: Verdict) -> Next {
        let start = self.workers.last().map(|worker| worker.setup().start);
        let is_exact = !execution.usage_is_approximate;
        let is_inherited =
            self.workers.last().is_some_and(|it| it.setup().sharing == Sharing::Inherited);
        let was_stopped_for_time =
            matches!(execution.ending, Ending::Stopped(Resource::Cpu | Resource::Wall));
        let repeat = match verdict {
            _ if self.was_alone => None,
            // No failure may rest on a process that another solver has used.
            Verdict::Tle if is_inherited => Some(Attempt::Fresh),
            // A fork is no slower than a fresh process, and no wait is longer than this one.
            Verdict::Tle if is_exact && was_stopped_for_time => None,
            Verdict::Tle if is_exact => Some(Attempt::Alone),
            _ if start != Some(Start::Warm) => None,
            Verdict::Ac | Verdict::Na if self.is_well_within_limits(execution) => None,
            _ => Some(Attempt::Fresh),
        };
        if let Some(attempt) = repeat {
            self.warm_result =
                (attempt == Attempt::Fresh && is_exact).then_some((verdict, execution.usage.cpu));
            return Next::Repeat(attempt);
        }

        let mut usage = execution.usage;
        // A cold time has had an estimate of the runtime's start taken off, so the warm one is sharper.
        if let (Some(Start::Cold(_)), Some((warm_verdict, cpu))) = (start, self.warm_result.take())
            && warm_verdict == verdict
        {
            usage.cpu = cpu;
        }
        self.has_failed_slowly =
            !matches!(verdict, Verdict::Ac | Verdict::Na) && usage.wall > SLOW_FAILURE;
        Next::Believe(usage)
    }

    /// The worker that made the latest run.
    pub fn latest_worker(&self) -> Option<&W> {
        self.workers.last()
    }

    /// Whether a fresh process would stay within the limits too.
    fn is_well_within_limits(&self, warm: &Execution) -> bool {
        let Limits { time, memory, .. } = self.limits;
        // Code that earlier cases compiled runs several times as fast, and in a heap that is grown.
        let (most_cpu, safe_memory) = match warm.usage_is_approximate {
            true => (warm.usage.cpu * 4, memory / 2),
            false => (warm.usage.cpu, memory.saturating_sub(UNTOUCHED_PAGES)),
        };
        most_cpu + warm.head_start < time
            && warm.usage.memory_kb * 1024 < safe_memory + self.artifact.allowance.overhead
    }

    fn start_for(&self, attempt: Attempt, arguments: &[String], size: InputSize) -> Start {
        let is_metered = self.artifact.can_meter && sys::CAN_WATCH && size != InputSize::Unmeasured;
        let most_bytes = if is_metered { MOST_UNMETERED } else { LARGE_CASE };
        let isolation = self.artifact.warm.as_ref().map(|warm| warm.isolation);
        let is_warm = attempt == Attempt::Quick
            && self.can_be_warm
            && (self.only_screens || isolation != Some(Isolation::Partial))
            && !self.has_failed_slowly
            && !matches!(size, InputSize::Case(bytes) if bytes > most_bytes)
            && (arguments.is_empty() || isolation == Some(Isolation::Fork));
        match (is_warm, is_metered) {
            (true, _) => Start::Warm,
            (false, true) => Start::Metered,
            (false, false) => Start::Cold(self.machine.start_cost(&self.artifact, &self.cancel)),
        }
    }

    fn take_worker(
        &mut self,
        attempt: Attempt,
        arguments: &[String],
        size: InputSize,
    ) -> io::Result<W> {
        let start = self.start_for(attempt, arguments, size);
        let is_large = matches!(size, InputSize::Case(bytes) if bytes > LARGE_CASE);
        let is_alike =
            |worker: &W| (worker.setup().start, worker.setup().is_large) == (start, is_large);
        let known = self.workers.iter().position(is_alike).map(|at| self.workers.remove(at));
        match known.filter(|worker| worker.setup().seed == self.seed) {
            Some(worker) => Ok(worker),
            None => W::new(self.setup(start, is_large), self.machine),
        }
    }

    fn setup(&self, start: Start, is_large: bool) -> Setup {
        let is_shared = self.shares_runtime && start == Start::Warm;
        Setup {
            artifact: Arc::clone(&self.artifact),
            limits: self.limits,
            start,
            sharing: if is_shared { Sharing::First } else { Sharing::Never },
            is_large,
            seed: self.seed,
            keeps_all_stderr: self.keeps_all_stderr,
        }
    }

    fn put_back(&mut self, worker: W) -> &W {
        self.workers.push(worker);
        &self.workers[self.workers.len() - 1]
    }

    fn on_machine<T>(&self, work: impl FnOnce() -> T) -> T {
        if self.was_alone { self.machine.alone(work) } else { self.machine.shared(work) }
    }
}

impl Runner<'_> {
    /// Makes its warm runs use a runtime that other solvers use before and after it, where the
    /// language allows that. Call it before the first run, and [`Self::release`] after the last.
    pub fn share_runtime(&mut self) {
        let can_load = self.artifact.warm.as_ref().is_some_and(|warm| warm.solver_words > 0);
        self.shares_runtime = self.can_be_warm && can_load;
        if self.shares_runtime {
            let setup = self.setup(Start::Warm, false);
            let idle = self.machine.shared(|| self.machine.idle_workers.take(&setup));
            self.workers.extend(idle);
        }
    }

    /// Leaves a shared runtime to the next solver.
    pub fn release(self) {
        for worker in self.workers.into_iter().filter(Worker::can_be_shared) {
            self.machine.idle_workers.put(worker);
        }
    }

    /// Runs the program against an `interactor`, each in a fresh process. `lay_out` puts the
    /// interactor's files into its folder.
    pub fn run_dialogue(
        &mut self,
        attempt: Attempt,
        interactor: &mut Runner<'_>,
        arguments: &[String],
        lay_out: impl FnOnce(&Path) -> io::Result<()>,
        endings: Endings<'_>,
    ) -> Result<Dialogue, RunError> {
        self.was_alone = attempt == Attempt::Alone;
        let mut ours = self.take_worker(Attempt::Fresh, &[], InputSize::Unmeasured)?;
        let mut theirs =
            interactor.take_worker(Attempt::Fresh, arguments, InputSize::Unmeasured)?;
        ours.prepare(&[])?;
        theirs.prepare(arguments)?;
        lay_out(theirs.folder())?;
        let dialogue =
            self.on_machine(|| dialogue::relay(&mut ours, &mut theirs, endings, &self.cancel))?;
        self.put_back(ours);
        interactor.put_back(theirs);
        Ok(dialogue)
    }
}
