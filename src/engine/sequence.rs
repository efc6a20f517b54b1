//! Puts what the threads find back into the plan's order, and keeps the score.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use super::Options;
use crate::model::{
    Entrant, Event, Expectation, GroupScore, Judgement, Outcome, Progress, Skip, Standing, Status,
    Summary, Verdict, Warning,
};
use crate::plan::Plan;
use crate::report::Reporter;
use crate::sys::Cancel;

/// Step 0 of a job is its build, and the others are its cases.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub job: usize,
    pub step: usize,
}

pub enum Step {
    Built(Arc<Entrant>),
    /// The build failed, with this verdict.
    Refused(Judgement),
    Skipped(Skip),
    Judged(Judgement),
}

/// The solver whose results are going out.
struct Current {
    job: usize,
    entrant: Arc<Entrant>,
    judged: usize,
    groups: Vec<GroupScore>,
    has_failed: bool,
    has_met_expectation: bool,
}

pub struct Sequence<'a> {
    plan: &'a Plan,
    options: &'a Options,
    reporter: &'a mut dyn Reporter,
    cancel: &'a Cancel,
    start: Instant,
    next: Position,
    early: BTreeMap<Position, Step>,
    /// With `--fail-fast`, the first failure so far. What lies before it still runs, so that the
    /// report is the same for any number of threads.
    horizon: Option<Position>,
    current: Option<Current>,
    last_problem: Option<Arc<str>>,
    summary: Summary,
    broken: Option<io::Error>,
}

impl<'a> Sequence<'a> {
    pub fn start(
        plan: &'a Plan,
        warnings: Vec<Warning>,
        options: &'a Options,
        reporter: &'a mut dyn Reporter,
        cancel: &'a Cancel,
    ) -> Self {
        let mut sequence = Self {
            plan,
            options,
            reporter,
            cancel,
            start: Instant::now(),
            next: Position::default(),
            early: BTreeMap::new(),
            horizon: None,
            current: None,
            last_problem: None,
            summary: Summary { not_run: plan.pairs(), ..Summary::default() },
            broken: None,
        };
        sequence.emit(Event::Started { cases: plan.pairs() });
        let empty = plan.without_cases.iter().map(|problem| Warning {
            path: problem.dir.clone(),
            message: format!("{} has no cases; add NAME.in and NAME.out", problem.dir.display()),
        });
        warnings
            .into_iter()
            .chain(empty)
            .chain(plan.by_problem().flat_map(|(_, job)| job.groups.warnings.clone()))
            .for_each(|warning| sequence.emit(Event::Warning(warning)));
        for problem in &plan.without_solver {
            let reason = format!(
                "no solver matches; put one in {}, or name one with --solver",
                problem.dir.display()
            );
            sequence.skip(Skip {
                problem: Arc::clone(&problem.id),
                solver: None,
                reason,
                fatal: options.strict,
            });
        }
        sequence
    }

    /// Whether the step at `position` is still worth starting.
    pub fn wants(&self, position: Position) -> bool {
        !self.cancel.is_set() && self.is_in_sight(position)
    }

    pub fn progress(&mut self, progress: Progress) {
        self.emit(Event::Progress(progress));
    }

    pub fn add(&mut self, position: Position, step: Step) {
        let (pairs, is_failure) = match &step {
            Step::Built(_) => (0, false),
            Step::Judged(judgement) => (1, !judgement.is_expected()),
            Step::Refused(_) | Step::Skipped(_) => {
                (self.plan.jobs[position.job].len(), matches!(step, Step::Refused(_)))
            }
        };
        self.progress(Progress::Advanced(pairs));
        if is_failure {
            self.stop_after(position);
        }
        self.early.insert(position, step);
        while self.is_in_sight(self.next)
            && let Some(step) = self.early.remove(&self.next)
        {
            self.release(self.next, step);
        }
        if !self.is_in_sight(self.next) {
            self.cancel.set();
        }
    }

    pub fn finish(mut self) -> io::Result<Summary> {
        // After an interrupt there are gaps. What lies beyond them is still worth showing.
        for (position, step) in std::mem::take(&mut self.early) {
            if self.is_in_sight(position) {
                self.release(position, step);
            }
        }
        self.close_solver();
        if self.summary.verdicts.is_empty() {
            self.worsen(Status::Error);
        }
        if Cancel::interrupted() {
            self.worsen(Status::Interrupted);
        }
        self.summary.elapsed = self.start.elapsed();
        self.emit(Event::Finished(self.summary.clone()));
        self.broken.map_or(Ok(self.summary), Err)
    }

    fn is_in_sight(&self, position: Position) -> bool {
        self.horizon.is_none_or(|horizon| position <= horizon)
    }

    fn stop_after(&mut self, position: Position) {
        if self.options.fail_fast && self.is_in_sight(position) {
            self.horizon = Some(position);
        }
    }

    fn release(&mut self, position: Position, step: Step) {
        let cases = self.plan.jobs[position.job].len();
        let is_last = position.step == cases || matches!(step, Step::Refused(_) | Step::Skipped(_));
        match step {
            Step::Built(entrant) => self.open_solver(position.job, entrant),
            Step::Judged(judgement) => {
                self.summary.not_run -= 1;
                self.judged(position, judgement);
            }
            Step::Refused(judgement) => {
                self.summary.not_run -= cases;
                self.open_solver(position.job, Arc::clone(&judgement.entrant));
                self.judged(position, judgement);
            }
            Step::Skipped(skip) => {
                self.summary.not_run -= cases;
                self.close_solver();
                self.skip(skip);
            }
        }
        self.next = Position { step: position.step + 1, ..position };
        if is_last {
            self.close_solver();
            self.next = Position { job: position.job + 1, step: 0 };
        }
    }

    fn open_solver(&mut self, job: usize, entrant: Arc<Entrant>) {
        self.close_solver();
        if self.last_problem.replace(Arc::clone(&entrant.problem)).as_ref()
            != Some(&entrant.problem)
        {
            self.summary.problems += 1;
        }
        self.summary.solvers += 1;
        self.emit(Event::SolverStarted(Arc::clone(&entrant)));
        self.current = Some(Current {
            job,
            entrant,
            judged: 0,
            groups: self.plan.jobs[job].groups.scores.clone(),
            has_failed: false,
            has_met_expectation: false,
        });
    }

    fn judged(&mut self, position: Position, judgement: Judgement) {
        let (verdict, is_expected) = (judgement.verdict, judgement.is_expected());
        if let Some(current) = &mut self.current {
            current.judged += 1;
            if verdict == Verdict::Ac {
                self.plan.jobs[position.job].pass(position.step - 1, &mut current.groups);
            }
            current.has_failed |= !is_expected;
            current.has_met_expectation |= is_expected && verdict != Verdict::Ac;
        }
        *self.summary.verdicts.entry(verdict).or_default() += 1;
        self.summary.expected_failures += usize::from(is_expected && verdict != Verdict::Ac);
        if !is_expected {
            self.worsen(if verdict == Verdict::Je { Status::Error } else { Status::Failed });
            self.offer_rerun(position);
        }
        self.emit(Event::Judged(judgement));
    }

    fn close_solver(&mut self) {
        let Some(current) = self.current.take() else { return };
        let job = &self.plan.jobs[current.job];
        let should_fail = current.entrant.expectation != Expectation::Accepted;
        let outcome = if current.has_failed {
            Outcome::Failed
        } else if should_fail
            && !current.has_met_expectation
            && job.is_complete()
            && current.judged == job.len()
        {
            self.worsen(Status::Failed);
            self.stop_after(Position { job: current.job, step: job.len() });
            self.offer_rerun(Position { job: current.job, step: 0 });
            Outcome::NeverFailed
        } else {
            Outcome::AsExpected
        };
        self.summary.failed_solvers += usize::from(outcome != Outcome::AsExpected);
        self.emit(Event::SolverFinished(Standing {
            entrant: current.entrant,
            outcome,
            groups: current.groups,
        }));
    }

    fn offer_rerun(&mut self, position: Position) {
        let job = &self.plan.jobs[position.job];
        self.summary.rerun.get_or_insert_with(|| {
            let target = position
                .step
                .checked_sub(1)
                .map_or(&job.problem.dir, |index| &job.case(index).input);
            let solver =
                job.solver.source.path().map_or_else(|| job.solver.id.to_string(), argument);
            let words = ["run".to_owned(), argument(target), "--solver".to_owned(), solver];
            [&self.options.program[..], &words, &self.options.flags].concat()
        });
    }

    fn skip(&mut self, skip: Skip) {
        if skip.fatal {
            self.worsen(Status::Error);
        }
        self.emit(Event::Skipped(skip));
    }

    fn worsen(&mut self, status: Status) {
        self.summary.status = self.summary.status.max(status);
    }

    /// Once the report cannot be written, as to a closed pipe, there is no one left to work for.
    fn emit(&mut self, event: Event) {
        if self.broken.is_none()
            && let Err(error) = self.reporter.event(&event)
        {
            self.broken = Some(error);
            self.cancel.set();
        }
    }
}

/// A path that cannot be taken for a flag.
fn argument(path: &Path) -> String {
    match path.display().to_string() {
        path if path.is_empty() || path.starts_with('-') => format!("./{path}"),
        path => path,
    }
}
