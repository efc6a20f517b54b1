//! Keeps the score of a run, and tells the reporter. It is fed in the order of the report.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::model::{
    CaseReport, Event, Expectation, GroupScore, Skip, SolverInfo, SolverOutcome, SolverReport,
    Status, Summary, Verdict,
};
use crate::report::Reporter;

/// The solver whose results are going out.
struct Current {
    solver_info: Arc<SolverInfo>,
    judged: usize,
    has_failed: bool,
    has_met_expectation: bool,
    /// Whether a checker gave any of its cases a score.
    has_awards: bool,
}

pub struct Scorer<'a> {
    reporter: &'a mut dyn Reporter,
    pub summary: Summary,
    current: Option<Current>,
    last_problem: Option<Arc<str>>,
    write_error: Option<io::Error>,
}

impl<'a> Scorer<'a> {
    pub fn new(reporter: &'a mut dyn Reporter) -> Self {
        Self {
            reporter,
            summary: Summary::default(),
            current: None,
            last_problem: None,
            write_error: None,
        }
    }

    /// Starts the results of a solver. [`Self::close`] ends them, before the next solver starts.
    pub fn open(&mut self, solver_info: Arc<SolverInfo>) {
        if self.last_problem.as_ref() != Some(&solver_info.problem) {
            self.last_problem = Some(Arc::clone(&solver_info.problem));
            self.summary.problems += 1;
        }
        self.summary.solvers += 1;
        self.emit(Event::SolverStarted(Arc::clone(&solver_info)));
        self.current = Some(Current {
            solver_info,
            judged: 0,
            has_failed: false,
            has_met_expectation: false,
            has_awards: false,
        });
    }

    pub fn judged(&mut self, case_report: CaseReport) {
        let (verdict, is_expected) = (case_report.verdict, case_report.is_expected());
        let is_expected_failure = is_expected && verdict != Verdict::Ac;
        if let Some(current) = &mut self.current {
            current.judged += 1;
            current.has_awards |= case_report.award.is_some();
            current.has_failed |= !is_expected;
            current.has_met_expectation |= case_report.solver_info.expectation.is_met_by(verdict);
        }
        *self.summary.verdicts.entry(verdict).or_default() += 1;
        self.summary.expected_failures += usize::from(is_expected_failure);
        self.summary.cached += usize::from(case_report.is_cached);
        if !is_expected {
            self.worsen(if verdict == Verdict::Je { Status::Error } else { Status::Failed });
        }
        self.emit(Event::Judged(case_report));
    }

    /// `cases` is how many the problem has, if that is known. Only a solver that was judged on
    /// all of them can be blamed for never failing.
    pub fn close(
        &mut self,
        cases: Option<usize>,
        groups: Vec<GroupScore>,
    ) -> Option<SolverOutcome> {
        let Current { solver_info, judged, has_failed, mut has_met_expectation, has_awards } =
            self.current.take()?;
        if solver_info.expectation == Expectation::PartiallyAccepted {
            // It may pass every case and still lack points.
            let score = GroupScore::total(&groups);
            has_met_expectation |= has_awards && score.is_none_or(|score| !score.is_full());
        }
        let should_fail = solver_info.expectation.must_fail();
        let outcome = if has_failed {
            SolverOutcome::Failed
        } else if should_fail && !has_met_expectation && cases == Some(judged) {
            self.worsen(Status::Failed);
            SolverOutcome::NeverFailed
        } else {
            SolverOutcome::AsExpected
        };
        self.summary.failed_solvers += usize::from(outcome != SolverOutcome::AsExpected);
        self.emit(Event::SolverFinished(SolverReport { solver_info, outcome, cases, groups }));
        Some(outcome)
    }

    pub fn skip(&mut self, skip: Skip) {
        self.summary.skipped += 1;
        if skip.fatal {
            self.worsen(Status::Error);
        }
        self.emit(Event::Skipped(skip));
    }

    pub fn worsen(&mut self, status: Status) {
        self.summary.status = self.summary.status.max(status);
    }

    pub fn emit(&mut self, event: Event) {
        if self.write_error.is_none() {
            self.write_error = self.reporter.event(&event).err();
        }
    }

    /// Ends the report with `error`, since a part of it is lost.
    pub fn give_up(&mut self, error: io::Error) {
        self.write_error.get_or_insert(error);
    }

    /// Whether the report can no longer be written, as to a closed pipe.
    pub fn cannot_write(&self) -> bool {
        self.write_error.is_some()
    }

    /// To judge nothing is an error, unless the run `may_be_empty`.
    pub fn finish(mut self, elapsed: Duration, may_be_empty: bool) -> io::Result<Summary> {
        if self.summary.verdicts.is_empty() && !may_be_empty {
            self.worsen(Status::Error);
        }
        self.summary.elapsed = elapsed;
        self.emit(Event::Finished(self.summary.clone()));
        self.write_error.map_or(Ok(self.summary), Err)
    }
}
