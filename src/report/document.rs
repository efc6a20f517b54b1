//! What the formats share that are written when the run is over.

use std::io::{self, Write};
use std::sync::Arc;

use super::batch_table::BatchTable;
use super::style::name;
use super::{Options, Reporter, failure_block, verdict_name};
use crate::message::{Locale, report};
use crate::model::{
    CaseReport, Event, Failure, GroupScore, Score, Skip, SolverInfo, SolverOutcome, SolverReport,
    Summary, Usage, Verdict, Warning,
};

pub trait Document: Send {
    /// Only a format that shows every case needs this. `solver` is the solver's place in [`Run::solvers`].
    fn add(&mut self, _solver: usize, _case_report: &CaseReport) -> io::Result<()> {
        Ok(())
    }

    fn write(&mut self, run: &Run, summary: &Summary, out: &mut dyn Write) -> io::Result<()>;
}

/// What is kept of a run. It grows with the solvers, and not with their cases.
#[derive(Default)]
pub struct Run {
    pub solvers: Vec<SolverResults>,
    pub skips: Vec<Skip>,
    pub warnings: Vec<Warning>,
    pub authors: BatchTable,
}

/// How one solver did on one problem.
pub struct SolverResults {
    pub solver_info: Arc<SolverInfo>,
    pub passed: usize,
    judged: usize,
    /// The highest time and memory of any case.
    pub peak: Usage,
    /// The first unexpected failure, or else the first expected one.
    failure: Option<CaseReport>,
    /// This is `None` where the run ended before the solver did.
    solver_report: Option<SolverReport>,
}

impl SolverResults {
    fn new(solver_info: &Arc<SolverInfo>) -> Self {
        Self {
            solver_info: solver_info.clone(),
            passed: 0,
            judged: 0,
            peak: Usage::default(),
            failure: None,
            solver_report: None,
        }
    }

    fn add(&mut self, case_report: &CaseReport) {
        self.judged += usize::from(case_report.case.is_some());
        self.peak.cpu = self.peak.cpu.max(case_report.usage.cpu);
        self.peak.memory_kb = self.peak.memory_kb.max(case_report.usage.memory_kb);
        if case_report.verdict == Verdict::Ac {
            self.passed += 1;
        } else if self
            .failure
            .as_ref()
            .is_none_or(|first| first.is_expected() && !case_report.is_expected())
        {
            self.failure = Some(case_report.clone());
        }
    }

    pub fn title(&self) -> String {
        title(&self.solver_info.problem, Some(&self.solver_info.solver))
    }

    /// Returns `None` where nothing was judged.
    pub fn verdict(&self) -> Option<Verdict> {
        self.failure
            .as_ref()
            .map(|failure| failure.verdict)
            .or((self.passed > 0).then_some(Verdict::Ac))
    }

    /// How many cases there are, counting those that a compile error or an early end left unjudged.
    pub fn cases(&self) -> usize {
        self.solver_report
            .as_ref()
            .and_then(|solver_report| solver_report.cases)
            .unwrap_or(self.judged)
    }

    pub fn groups(&self) -> &[GroupScore] {
        self.solver_report.as_ref().map_or(&[], |solver_report| &solver_report.groups)
    }

    /// The total score, rounded to two decimals.
    pub fn score(&self) -> Option<Score> {
        GroupScore::total(self.groups()).map(Score::rounded)
    }

    pub fn unexpected(&self) -> Option<&CaseReport> {
        self.failure.as_ref().filter(|failure| !failure.is_expected())
    }

    /// What to tell of a solver that should have failed, and did not.
    pub fn never_failed(&self, locale: Locale) -> Option<String> {
        let folder = self.solver_info.expectation.folder();
        self.has_never_failed().then(|| report::never_failed(folder).render(locale))
    }

    fn has_never_failed(&self) -> bool {
        self.solver_report
            .as_ref()
            .is_some_and(|solver_report| solver_report.outcome == SolverOutcome::NeverFailed)
    }

    /// Whether it failed a case that it should pass, or passed all though it should fail.
    pub fn has_failed(&self) -> bool {
        self.unexpected().is_some() || self.has_never_failed()
    }

    /// Why it counts as failed: a heading and a text, both safe to show.
    pub fn failure_text(&self, options: &Options) -> Option<(String, String)> {
        let Some(case_report) = self.unexpected() else {
            return self.never_failed(options.locale).map(|words| (self.title(), words));
        };
        let case = case_report
            .case
            .as_deref()
            .map(|case| format!(" · {}", name(case)))
            .unwrap_or_default();
        let verdict = verdict_name(case_report.verdict).render(options.locale);
        Some((format!("{verdict}: {}{case}", self.title()), plain_block(case_report, options)))
    }
}

/// "problem · solver", safe to show. A file that belongs to no problem has an empty one.
pub fn title(problem: &str, solver: Option<&str>) -> String {
    match solver {
        None => name(problem),
        Some(solver) if problem.is_empty() => name(solver),
        Some(solver) => name(&format!("{problem} · {solver}")),
    }
}

/// The failure block, without its colour and indent.
pub fn plain_block(case_report: &CaseReport, options: &Options) -> String {
    let none = Failure::default();
    let block = failure_block(
        &case_report.message,
        case_report.failure.as_deref().unwrap_or(&none),
        options,
    );
    let block = anstream::adapter::strip_str(&block).to_string();
    block.lines().map(|row| row.strip_prefix("    ").unwrap_or(row)).collect::<Vec<_>>().join("\n")
}

pub fn reporter(
    document: impl Document + 'static,
    locale: Locale,
    out: Box<dyn Write + Send>,
) -> Box<dyn Reporter> {
    Box::new(Collector { document, locale, run: Run::default(), out })
}

struct Collector<D> {
    document: D,
    locale: Locale,
    run: Run,
    out: Box<dyn Write + Send>,
}

impl<D: Document> Reporter for Collector<D> {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        let Run { solvers, skips, warnings, authors } = &mut self.run;
        match (event, solvers.len().checked_sub(1)) {
            (Event::Warning(warning), _) => warnings.push(warning.clone()),
            (Event::Skipped(skip), _) => skips.push(skip.clone()),
            (Event::SolverStarted(solver_info), _) => solvers.push(SolverResults::new(solver_info)),
            (Event::Judged(case_report), Some(last)) => {
                solvers[last].add(case_report);
                authors.add(case_report);
                self.document.add(last, case_report)?;
            }
            (Event::SolverFinished(solver_report), Some(last)) => {
                authors.close(solver_report);
                solvers[last].solver_report = Some(solver_report.clone())
            }
            (Event::Finished(summary), _) => {
                skips.iter().for_each(|skip| authors.skip(skip, self.locale));
                self.document.write(&self.run, summary, &mut self.out)?;
                self.out.flush()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn writes_on(&self, event: &Event) -> bool {
        matches!(event, Event::Finished(_))
    }
}
