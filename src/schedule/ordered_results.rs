//! Puts what the threads find back into the plan's order.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use super::backlog::Backlog;
use super::step::{Position, Step};
use super::{Options, Scorer};
use crate::model::{
    CaseReport, Event, GroupScore, Problem, Progress, Skip, Solver, SolverInfo, SolverOutcome,
    Status, Summary, Verdict, Warning,
};
use crate::plan::Plan;
use crate::report::Reporter;
use crate::sys::{self, Cancel};

pub struct OrderedResults<'a> {
    plan: &'a Plan,
    options: &'a Options,
    scorer: Scorer<'a>,
    cancel: &'a Cancel,
    start: Instant,
    next: Position,
    backlog: Backlog,
    /// With `--fail-fast`, this is the first failure so far. What lies before it still runs, so
    /// that the report is the same for any number of threads.
    stop: Option<Position>,
    /// The job whose results are going out, and its scores so far.
    current: Option<(usize, Vec<GroupScore>)>,
}

impl<'a> OrderedResults<'a> {
    pub fn start(
        plan: &'a Plan,
        warnings: Vec<Warning>,
        options: &'a Options,
        reporter: &'a mut dyn Reporter,
        cancel: &'a Cancel,
    ) -> Self {
        let mut results = Self {
            plan,
            options,
            scorer: Scorer::new(reporter),
            cancel,
            start: Instant::now(),
            next: Position::default(),
            backlog: Backlog::default(),
            stop: None,
            current: None,
        };
        results.scorer.summary.not_run = plan.pairs();
        results.scorer.emit(Event::Started { cases: plan.pairs(), shard: plan.shard.clone() });
        let of_groups = plan.by_problem().flat_map(|(_, job)| job.groups.warnings.clone());
        for warning in warnings.into_iter().chain(of_groups) {
            results.scorer.emit(Event::Warning(warning));
        }
        for skip in plan.all_skips() {
            results.scorer.skip(Skip { fatal: options.strict, ..skip });
        }
        results
    }

    /// Whether the step at `position` is still worth starting.
    pub fn wants(&self, position: Position) -> bool {
        !self.cancel.is_set() && self.is_before_stop(position)
    }

    pub fn progress(&mut self, progress: Progress) {
        self.scorer.emit(Event::Progress(progress));
    }

    pub fn add(&mut self, position: Position, step: Step) {
        let (pairs, is_failure) = match &step {
            Step::Built(..) => (0, false),
            Step::Judged(case_report) => (1, !case_report.is_expected()),
            Step::BuildFailed(_) => (self.plan.jobs[position.job].len(), true),
            Step::Skipped(_) | Step::AllCached(..) => (self.plan.jobs[position.job].len(), false),
        };
        self.progress(Progress::Advanced(pairs));
        if is_failure {
            self.stop_after(position);
        }
        if position == self.next && self.is_before_stop(position) {
            self.release(position, step);
        } else {
            self.backlog.insert(position, step);
        }
        while self.is_before_stop(self.next) && self.release_from_backlog(self.next) {}
        // Nothing more will be reported, so the threads may stop.
        if !self.is_before_stop(self.next) || self.scorer.cannot_write() {
            self.cancel.set();
        }
    }

    pub fn finish(mut self) -> io::Result<Summary> {
        // After an interrupt there are gaps. What lies beyond them is still worth showing.
        while let Some(position) = self.backlog.first().filter(|&it| self.is_before_stop(it)) {
            self.release_from_backlog(position);
        }
        self.close_solver();
        if Cancel::interrupted() {
            self.scorer.worsen(Status::Interrupted);
        }
        self.scorer.finish(self.start.elapsed(), self.options.may_be_empty)
    }

    fn is_before_stop(&self, position: Position) -> bool {
        self.stop.is_none_or(|stop| position <= stop)
    }

    fn stop_after(&mut self, position: Position) {
        if self.options.fail_fast && self.is_before_stop(position) {
            self.stop = Some(position);
        }
    }

    /// Tells whether the step at `position` was there.
    fn release_from_backlog(&mut self, position: Position) -> bool {
        match self.backlog.remove(position) {
            Ok(Some(step)) => {
                self.release(position, step);
                return true;
            }
            Ok(None) => {}
            Err(error) => self.scorer.give_up(error),
        }
        false
    }

    fn release(&mut self, position: Position, step: Step) {
        let cases = self.plan.jobs[position.job].len();
        let is_last = position.step == cases || !matches!(step, Step::Built(..) | Step::Judged(_));
        match step {
            Step::Built(solver_info, warning) => {
                self.close_solver();
                if let Some(warning) = warning {
                    self.scorer.emit(Event::Warning(warning));
                }
                self.open_solver(position.job, solver_info);
            }
            Step::Judged(case_report) => {
                self.scorer.summary.not_run -= 1;
                self.judged(position, case_report);
            }
            Step::AllCached(solver_info, usages) => {
                self.scorer.summary.not_run -= cases;
                self.open_solver(position.job, Arc::clone(&solver_info));
                let job = &self.plan.jobs[position.job];
                for (index, usage) in usages.into_iter().enumerate() {
                    let pass = CaseReport::cached_pass(&solver_info, job.case(index), usage);
                    self.judged(Position { step: index + 1, ..position }, pass);
                }
            }
            Step::BuildFailed(case_report) => {
                self.scorer.summary.not_run -= cases;
                self.open_solver(position.job, Arc::clone(&case_report.solver_info));
                self.judged(position, case_report);
            }
            Step::Skipped(skip) => {
                self.scorer.summary.not_run -= cases;
                self.close_solver();
                self.scorer.skip(skip);
            }
        }
        self.next = Position { step: position.step + 1, ..position };
        if is_last {
            self.close_solver();
            self.next = Position { job: position.job + 1, step: 0 };
        }
    }

    fn open_solver(&mut self, job: usize, solver_info: Arc<SolverInfo>) {
        self.close_solver();
        self.scorer.open(solver_info);
        self.current = Some((job, self.plan.jobs[job].groups.scores.clone()));
    }

    fn judged(&mut self, position: Position, case_report: CaseReport) {
        if let Some((job, scores)) = &mut self.current
            && let Some(index) = position.step.checked_sub(1)
        {
            let job = &self.plan.jobs[*job];
            job.groups.count(job.place(index), &case_report, scores);
        }
        if !case_report.is_expected() {
            self.offer_rerun(position);
            let job = &self.plan.jobs[position.job];
            let can_run_alone =
                job.problem.settings.interactor.is_none() && !self.options.program.is_empty();
            if case_report.verdict == Verdict::Tle && can_run_alone {
                let command = || self.options.to_profile(&job.problem, &job.solver);
                self.scorer.summary.profile.get_or_insert_with(command);
            }
            let is_for_debugging =
                matches!(case_report.verdict, Verdict::Wa | Verdict::Pe | Verdict::Re);
            if let Some(index) =
                position.step.checked_sub(1).filter(|_| is_for_debugging && can_run_alone)
            {
                let words = || self.options.command("debug", &job.case(index).input, &job.solver);
                self.scorer.summary.debug.get_or_insert_with(words);
            }
        }
        self.scorer.judged(case_report);
    }

    fn close_solver(&mut self) {
        let Some((index, scores)) = self.current.take() else { return };
        let job = &self.plan.jobs[index];
        let cases = (!job.problem.partial).then_some(job.problem.cases.len());
        if self.scorer.close(cases, scores) == Some(SolverOutcome::NeverFailed) {
            self.stop_after(Position { job: index, step: job.len() });
            self.offer_rerun(Position { job: index, step: 0 });
        }
    }

    fn offer_rerun(&mut self, position: Position) {
        if self.options.program.is_empty() {
            return;
        }
        let job = &self.plan.jobs[position.job];
        self.scorer.summary.rerun.get_or_insert_with(|| {
            let target = position
                .step
                .checked_sub(1)
                .map_or(&job.problem.dir, |index| &job.case(index).input);
            self.options.command("run", target, &job.solver)
        });
    }
}

impl Options {
    /// The words of the command that profiles a solver.
    pub fn to_profile(&self, problem: &Problem, solver: &Solver) -> Vec<String> {
        self.command("profile", &problem.dir, solver)
    }

    fn command(&self, name: &str, target: &Path, solver: &Solver) -> Vec<String> {
        let solver = solver.source.path().map_or_else(|| solver.id.to_string(), argument);
        let words = [name.to_owned(), argument(target), "--solver".to_owned(), solver];
        // A run under a debugger has no limits.
        let flags = if name == "debug" { &[] } else { &self.flags[..] };
        [&self.program[..], &words, flags].concat()
    }
}

/// A path that cannot be taken for a flag.
fn argument(path: &Path) -> String {
    match sys::shown(path) {
        path if path.is_empty() || path.starts_with('-') => format!("./{path}"),
        path => path,
    }
}
