//! Tells of each search: in its own words and JSON, and as events for the formats of a run.

mod human;
mod json;
mod remarks;
mod skeleton;

use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use serde_json::Value;

use super::findings::{Candidate, Confirmed, Doubt, Finding, SearchResult};
use super::phases::Method;
use super::{Plan, Stress};
use crate::judge::Outcome;
use crate::message::{Message, judge as say, profile, stress};
use crate::model::{
    Event, Expectation, Problem, Skip, Solver, SolverInfo, Status, Unjudged, Verdict,
};
use crate::report::{self, Format, Reporter, SearchCounts, SearchSummary};
use crate::schedule::{self, Scorer};
use crate::store::Placed;
use crate::sys::Cancel;
use crate::text::display::thousands;

/// A search that is over, with all that a report says of it.
pub(super) struct Searched<'a> {
    pub stress: &'a Stress<'a>,
    pub result: &'a SearchResult,
    /// The solvers that were not compared with, by their ids, each with the reason.
    pub left_out: &'a [(Arc<str>, Message)],
    pub saved: Option<&'a Placed>,
}

impl Searched<'_> {
    /// The first stage that allows the input. Any but 0 is relaxed.
    fn stage_of(&self, found: &Confirmed) -> usize {
        self.stress.inputs.strictest_stage(&found.candidate.input, found.candidate.phase.stage)
    }

    fn assumptions(&self, found: &Confirmed) -> Vec<Message> {
        self.stress.inputs.assumptions(self.stage_of(found))
    }

    /// What stands for an input that is too large to show.
    fn description(&self, found: &Confirmed) -> Option<Message> {
        let Candidate { tree, phase, .. } = &found.candidate;
        let tree = tree.as_ref().filter(|_| found.candidate.is_large())?;
        Some(self.stress.inputs.stages[phase.stage].space.describe(tree))
    }

    /// Whether the input breaks a rule that all stored cases keep, and no validator vouches for it.
    fn may_be_illegal(&self, found: &Confirmed) -> bool {
        self.stress.inputs.is_guess() && self.stage_of(found) > 0
    }

    /// A doubt that leaves it open whether this solver is right.
    fn open_doubt(&self) -> Option<(&Confirmed, Doubt)> {
        let found = self.result.undecided.as_ref()?;
        match found.finding {
            Finding::Undecided(Doubt::Outvoted | Doubt::Harmless) => None,
            Finding::Undecided(doubt) => Some((found, doubt)),
            _ => None,
        }
    }

    /// Whether the solver failed only by giving different answers in different runs.
    fn varies(&self, found: &Confirmed) -> bool {
        found.candidate.phase.method == Method::Repeated
            && !self.result.has_reference
            && found.expected.is_some()
    }
}

pub struct Reports<'a> {
    scorer: Scorer<'a>,
    /// Where the reports in [`Self::OWN_FORMATS`] go.
    sinks: Vec<(Format, Box<dyn Write + Send>)>,
    display: report::Options,
    /// The words of the command that finds the same counterexamples again, and saves them.
    command_to_save: Vec<String>,
    /// The program and the flags for the commands that a report offers.
    commands: schedule::Options,
    /// The words of the command that profiles the first slow solver.
    command_to_profile: Option<Vec<String>>,
    seed: u64,
    start: Instant,
    is_single: bool,
    may_be_empty: bool,
    shard: Option<(u32, u32)>,
    searches: Vec<Value>,
    skips: Vec<Skip>,
    counts: SearchCounts,
    /// Whether any search has put its solver to the test.
    has_judged: bool,
    /// Whether a counterexample was found and not stored as a case.
    has_unsaved: bool,
    /// What to end with once the reports are written.
    error: Option<Message>,
}

impl<'a> Reports<'a> {
    /// `reporter` writes all other formats.
    pub const OWN_FORMATS: [Format; 2] = [Format::Human, Format::Json];

    pub fn new(
        reporter: &'a mut dyn Reporter,
        sinks: Vec<(Format, Box<dyn Write + Send>)>,
        display: report::Options,
        command_to_save: Vec<String>,
        commands: schedule::Options,
        seed: u64,
    ) -> Self {
        Self {
            scorer: Scorer::new(reporter),
            sinks,
            display,
            command_to_save,
            commands,
            command_to_profile: None,
            seed,
            start: Instant::now(),
            is_single: false,
            may_be_empty: false,
            shard: None,
            searches: Vec::new(),
            skips: Vec::new(),
            counts: SearchCounts::default(),
            has_judged: false,
            has_unsaved: false,
            error: None,
        }
    }

    pub(super) fn start(&mut self, plan: &Plan) {
        (self.is_single, self.may_be_empty) = (plan.is_single, plan.may_be_empty);
        self.shard = plan.shard;
        // The searches show their own progress, so no case is announced.
        self.scorer.emit(Event::Started { cases: 0, shard: None });
        plan.skips.iter().for_each(|skip| self.skip(skip.clone()));
    }

    pub(super) fn skip(&mut self, skip: Skip) {
        self.skips.push(skip.clone());
        self.scorer.skip(skip);
    }

    pub(super) fn fail(&mut self, error: Message) {
        self.scorer.worsen(Status::Error);
        self.error.get_or_insert(error);
    }

    pub(super) fn searched(&mut self, searched: &Searched<'_>) -> Result<(), Message> {
        let is_refuted = searched.result.counterexample().is_some();
        let counts = &mut self.counts;
        counts.searched += 1;
        counts.refuted += usize::from(is_refuted);
        counts.expected += usize::from(
            is_refuted && searched.stress.solver.solver.expectation != Expectation::Accepted,
        );
        counts.undecided += usize::from(
            searched.open_doubt().is_some() || searched.result.status() == Status::Error,
        );
        self.has_judged |= searched.result.status() != Status::Error;
        self.has_unsaved |= is_refuted && searched.saved.is_none();
        let shown = searched.result.failure.as_ref().or(searched.result.undecided.as_ref());
        if shown.is_some_and(|it| {
            it.outcome.verdict == Verdict::Tle && it.finding != Finding::ReferenceFailed
        }) {
            let Stress { problem, solver, .. } = searched.stress;
            self.command_to_profile
                .get_or_insert_with(|| self.commands.to_profile(problem, &solver.solver));
        }
        self.searches.push(json::search(searched));
        self.emit(searched);
        self.write(Format::Human, human::search(searched, self.is_single, &self.display).as_bytes())
    }

    pub fn finish(mut self) -> Result<Status, Message> {
        if Cancel::interrupted() {
            self.scorer.worsen(Status::Interrupted);
        }
        if !self.has_judged && !self.may_be_empty {
            self.scorer.worsen(Status::Error);
        }
        let (status, elapsed) = (self.scorer.summary.status, self.start.elapsed());
        let (counts, seed, shard) = (self.counts, Some(self.seed), self.shard);
        let summary = SearchSummary { status, counts, skips: &self.skips, elapsed, seed, shard };
        let document = match &self.searches[..] {
            [only] if self.is_single => only.clone(),
            searches => summary.json(searches),
        };
        let mut text = if self.is_single { String::new() } else { summary.text(&self.display) };
        if self.has_unsaved && status != Status::Interrupted && self.error.is_none() {
            text += &human::how_to_save(&self.command_to_save, &self.display);
        }
        if let Some(command) = &self.command_to_profile {
            text +=
                &report::command_lines(&profile::how_to_profile(), command, self.display.locale);
        }
        self.write(Format::Human, text.as_bytes())?;

        let mut bytes = Vec::new();
        report::write_json(&mut bytes, &document)?;
        self.write(Format::Json, &bytes)?;
        // The log has to end before the annotations, and a file before it takes its place.
        self.sinks.clear();
        let summary = self.scorer.finish(elapsed, true).map_err(say::report_not_written)?;
        self.error.map_or(Ok(summary.status), Err)
    }

    fn write(&mut self, format: Format, bytes: &[u8]) -> Result<(), Message> {
        for (_, out) in self.sinks.iter_mut().filter(|(own, _)| *own == format) {
            out.write_all(bytes).and_then(|()| out.flush())?;
        }
        Ok(())
    }

    /// A search stands in the other formats as one case, or as a skip where it decided nothing.
    fn emit(&mut self, searched: &Searched<'_>) {
        let Searched { stress: Stress { problem, solver, .. }, result, .. } = searched;
        let (case, outcome) = match result.counterexample() {
            Some(found) => ("counterexample", with_caveats(searched, found)),
            None if result.status() == Status::Error || searched.open_doubt().is_some() => {
                let fatal = result.failure.is_some();
                let skip = skip_of(problem, &solver.solver, remarks::why_undecided(searched));
                return self.scorer.skip(Skip { fatal, ..skip });
            }
            None => {
                let message = stress::none_among(thousands(result.tally.tried));
                ("stress", Outcome { message, ..Outcome::accepted() })
            }
        };
        let expectation = match solver.solver.expectation {
            _ if self.is_single => Expectation::Accepted,
            // Its folder promises nothing about inputs that are not stored.
            own if own != Expectation::Accepted && !own.allows(outcome.verdict) => {
                Expectation::Rejected
            }
            own => own,
        };
        let own = SolverInfo::new(problem, &solver.solver, solver.limits);
        let solver_info = Arc::new(SolverInfo { expectation, ..own });
        let mut case_report = outcome.into_report(&solver_info, None);
        case_report.case = Some(case.into());
        if let Some(failure) = &mut case_report.failure {
            failure.input_path = searched.saved.map(|placed| placed.path().into());
        }
        self.scorer.open(solver_info);
        self.scorer.judged(case_report);
        self.scorer.close(None, Vec::new());
    }
}

/// The outcome, with hints that say what the counterexample rests on.
fn with_caveats(searched: &Searched<'_>, found: &Confirmed) -> Outcome {
    let mut outcome = found.outcome.clone();
    let hints = &mut outcome.evidence().hints;
    hints.extend(remarks::grounds(searched, found));
    hints.extend(searched.assumptions(found).iter().map(stress::assumed));
    outcome
}

pub(super) fn skip_of(problem: &Problem, solver: &Solver, reason: Message) -> Skip {
    let path = solver.source.path().unwrap_or(&problem.dir).into();
    let unjudged = Unjudged::file(path, Arc::clone(&solver.id), reason);
    Unjudged { author: solver.origin.author(), ..unjudged }.into_skip(&problem.id)
}
