//! Searches the solvers of a plan one after another, each on all threads.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::findings::SearchResult;
use super::plan::{Entry, Plan};
use super::problem_solvers::ProblemSolvers;
use super::report::{Reports, Searched, skip_of};
use super::{Inputs, Options, Stress};
use crate::judge::{Outcome, RunContext};
use crate::message::{Locale, Message, cli, judge as say};
use crate::model::{Origin, Problem, Skip, Solver, Status, Style, Unjudged};
use crate::plan::Selection;
use crate::report::LiveCount;
use crate::report::style::line;
use crate::store::{CaseStore, Name, NewCase, Placed};
use crate::sys::Cancel;
use crate::text::display::thousands;

/// What the solvers of one problem share, where nothing else says when to stop.
const TIME_FOR_A_PROBLEM: Duration = Duration::from_secs(10);

pub struct Session<'a> {
    pub context: &'a RunContext,
    /// Only its limits apply.
    pub selection: Selection,
    /// Its time is for all searches together.
    pub options: Options,
    /// Whether a counterexample is stored as a case.
    pub saves: bool,
    pub locale: Locale,
    /// Tells the user something apart from the reports.
    pub note: fn(&Message),
}

/// Time that some searches share. What one leaves unused goes to those after it.
struct SharedTime {
    left: Duration,
    searches_left: u32,
    /// Each gets at least this, even after others have overrun.
    least: Duration,
}

impl SharedTime {
    fn new(total: Duration, searches: usize) -> Self {
        let searches_left = searches.max(1) as u32;
        Self { left: total, searches_left, least: total / searches_left / 2 }
    }

    fn next_share(&mut self) -> Duration {
        let share = self.left / self.searches_left.max(1);
        self.pass_over(1);
        share.max(self.least)
    }

    fn pass_over(&mut self, searches: usize) {
        self.searches_left = self.searches_left.saturating_sub(searches as u32);
    }
}

impl Session<'_> {
    /// Where one solver was asked for, whatever keeps it from being searched is an error. Otherwise
    /// that is reported, and the others are still searched.
    pub fn run(&self, plan: &Plan, reports: &mut Reports<'_>) -> Result<(), Message> {
        reports.start(plan);
        let Options { time, tries, all, .. } = self.options;
        let mut shared = time.map(|total| SharedTime::new(total, plan.searches()));
        for entry in plan.entries.iter().take_while(|_| !Cancel::interrupted()) {
            if time.is_none() && tries.is_none() && !all {
                shared = Some(SharedTime::new(TIME_FOR_A_PROBLEM, entry.targets.len()));
            }
            match self.prepare(entry, plan.is_single) {
                Ok(mut prepared) => {
                    for target in entry.targets.iter().take_while(|_| !Cancel::interrupted()) {
                        self.search(&mut prepared, target, shared.as_mut(), reports)?;
                    }
                }
                Err(error) if plan.is_single || Cancel::interrupted() => return Err(error),
                Err(why) => {
                    let unjudged = Unjudged::problem(&entry.problem.dir, why);
                    reports.skip(unjudged.into_skip(&entry.problem.id));
                    if let Some(time) = &mut shared {
                        time.pass_over(entry.targets.len());
                    }
                }
            }
        }
        Ok(())
    }

    fn prepare<'p>(&'p self, entry: &'p Entry, is_single: bool) -> Result<Prepared<'p>, Message> {
        let limits = self.selection.limits(&entry.problem);
        let mut solvers = ProblemSolvers::build(self.context, entry, limits, is_single)?;
        if is_single && let Err(error) = solvers.program(&entry.targets[0]) {
            return Err(say::cannot_build(&entry.targets[0].id, Message::from(error)));
        }
        let has_function =
            solvers.deciding_programs()?.iter().any(|it| it.artifact.style == Style::Function);
        let inputs = Inputs::of(self.context, &entry.problem, has_function, self.options.all)?;
        let total = if self.options.all { Some(inputs.count_all()?) } else { None };
        if is_single {
            let count = total.map(|total| cli::legal_inputs(thousands(total)));
            inputs.note(&entry.problem).iter().chain(&count).for_each(self.note);
        }
        Ok(Prepared {
            problem: inputs.with_tolerance(&entry.problem),
            solvers,
            inputs,
            total,
            is_single,
        })
    }

    fn search(
        &self,
        prepared: &mut Prepared<'_>,
        target: &Solver,
        mut time: Option<&mut SharedTime>,
        reports: &mut Reports<'_>,
    ) -> Result<(), Message> {
        let Prepared { problem, solvers, inputs, total, is_single } = prepared;
        let options = Options { time: time.as_mut().map(|it| it.next_share()), ..self.options };
        let skip = |reports: &mut Reports<'_>, reason, fatal| {
            if *is_single || Cancel::interrupted() {
                return Err(reason);
            }
            reports.skip(Skip { fatal, ..skip_of(problem, target, reason) });
            Ok(())
        };
        let solver = match solvers.program(target) {
            Ok(solver) => solver,
            Err(error) => {
                let why = say::cannot_build(&target.id, Outcome::of_build_error(error).message);
                return skip(reports, why, target.origin == Origin::Named);
            }
        };
        let references =
            match solvers.references(target, problem, inputs.needs_checker(problem).is_some()) {
                Ok(references) => references,
                Err(why) => return skip(reports, why, true),
            };
        let words = |message| line(&message, self.locale);
        let count =
            LiveCount::new(total.iter().copied().chain(options.tries).min(), words(cli::tried()));
        let stress = Stress {
            context: self.context,
            problem,
            solver: &solver,
            references: &references.chosen,
            inputs,
            options,
            progress: 0.into(),
            say: &|message| count.say(&words(message)),
        };
        let result = match count.during(|| stress.progress.load(Ordering::Relaxed), || stress.run())
        {
            Ok(result) => result,
            Err(error) => return skip(reports, error.into(), true),
        };
        if let Some(time) = time {
            time.left = time.left.saturating_sub(result.elapsed);
        }

        // The report comes before an error in saving, so that the counterexample is not lost.
        let saved = if self.saves { save(problem, &result) } else { Ok(None) };
        let placed = saved.as_ref().ok().and_then(Option::as_ref);
        let left_out = &references.left_out;
        reports.searched(&Searched {
            stress: &stress,
            result: &result,
            left_out,
            saved: placed,
        })?;
        if let Err(error) = saved {
            reports.fail(error);
        }
        Ok(())
    }
}

/// What the searches of one problem share.
struct Prepared<'a> {
    problem: Problem,
    solvers: ProblemSolvers<'a>,
    inputs: Inputs<'a>,
    /// With `--all`, how many inputs there are.
    total: Option<u64>,
    is_single: bool,
}

/// Stores the counterexample as a case, if the search found one.
fn save(problem: &Problem, result: &SearchResult) -> Result<Option<Placed>, Message> {
    let found = result.counterexample().filter(|_| result.status() == Status::Failed);
    let Some(found) = found else { return Ok(None) };
    // An answer that the solver gave in another run is no more right than the one that failed.
    let output = found.expected.clone().filter(|_| result.has_reference);
    let name = Name::Numbered("counterexample-".into());
    let case = NewCase { name, input: found.candidate.input.text.clone().into(), output };
    CaseStore::open(&problem.dir, false)?.add(&case).map(Some)
}
