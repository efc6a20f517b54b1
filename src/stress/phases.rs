//! The phases of one search, and how they share its time and its tries.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::extra_builds::ExtraBuilds;
use super::findings::SearchResult;
use super::problem_solvers::small_cases;
use super::sanitizer::Report;
use super::search::{self, Tally};
use super::{Stress, legality, supply};
use crate::infer::Inference;
use crate::judge::{Judge, JudgeError, Outcome, Program};
use crate::message::cli;
use crate::sys::Cancel;

/// The first phase has the machine to itself for so long, before the extra builds start.
const HEAD_START: Duration = Duration::from_secs(2);
/// A shorter search is not steered, since that would not repay its build.
const LEAST_TIME_TO_STEER: Duration = Duration::from_secs(3);
const LEAST_TRIES_TO_STEER: u64 = 1000;
/// The most inputs of the phases whose inputs come on top of `--tries`.
const MOST_CHECKED: u64 = 300;
const MOST_REPEATED: u64 = 32;
/// So many small inputs come before the large ones, so that a plain mistake is found as one.
const OPENING_TRIES: u64 = 200;

/// How a phase runs the solver.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    Plain,
    /// It runs on large inputs of the shapes that cost it most.
    Costly,
    /// It runs on edits of the inputs on which it did something rare.
    Steered,
    /// It is built with sanitizers or overflow checks.
    Checked,
    /// It runs with other hash seeds and addresses.
    Repeated,
}

impl Method {
    /// Whether its inputs count as tries.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Plain | Self::Costly | Self::Steered)
    }
}

#[derive(Clone)]
pub struct Phase {
    pub method: Method,
    /// Which description of the inputs it draws from. All but the first are relaxed.
    pub stage: usize,
    /// What runs in place of the solver's plain build.
    pub build: Option<Arc<Program>>,
    /// Whether that build reports an overflow on a stored case which the plain build passes.
    pub overflows_on_purpose: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Budget {
    pub time: Option<Duration>,
    pub tries: Option<u64>,
}

/// A phase that is still to come.
#[derive(Clone, Copy)]
struct Step {
    method: Method,
    stage: usize,
    /// Its share of the budget, against the other steps that are still to come.
    weight: f64,
    /// Whether it only opens the search. The plain phase tries its inputs again, and counts them.
    is_opening: bool,
}

impl Stress<'_> {
    pub fn run(&self) -> Result<SearchResult, JudgeError> {
        let start = Instant::now();
        let builds = ExtraBuilds::new(self);
        let steps = self.steps(&builds);
        let mut result =
            SearchResult { has_reference: !self.references.is_empty(), ..SearchResult::default() };
        let tally = std::thread::scope(|scope| {
            let (searching, ended) = mpsc::channel::<()>();
            let (builds, steps) = (&builds, &steps);
            scope.spawn(move || {
                if ended.recv_timeout(HEAD_START) == Err(RecvTimeoutError::Timeout) {
                    steps.iter().for_each(|step| drop(builds.get(step.method)));
                }
            });
            let tally = self.run_phases(steps.clone(), builds, &mut result);
            builds.cancel.set();
            drop(searching);
            tally
        })?;
        (result.tally, result.rejection) = (tally.counts, tally.rejection);
        if let Some(first) = result.failure.take() {
            (self.say)(cli::shrinking());
            result.first_size = first.candidate.size();
            let (smallest, shrinking) = self.shrink(first)?;
            result.shrinking = shrinking;
            let doubts = legality::doubts(self.inputs, &smallest, &result.tally);
            if smallest.is_solvers_fault() && !doubts.is_empty() {
                result.leave_undecided(smallest);
            } else {
                result.failure = Some(smallest);
            }
        } else {
            result.undecided = self.most_serious(tally.doubts, tally.confirmed_doubt)?;
        }
        result.elapsed = start.elapsed();
        Ok(result)
    }

    fn steps(&self, builds: &ExtraBuilds<'_>) -> Vec<Step> {
        let (options, stages) = (self.options, &self.inputs.stages);
        let step = |method, weight| Step { method, stage: 0, weight, is_opening: false };
        let mut steps = vec![step(Method::Plain, 45.0)];
        if options.all {
            return steps;
        }
        if self.solver.interactor.is_none() {
            let is_long = options.time.is_none_or(|time| time >= LEAST_TIME_TO_STEER)
                && options.tries.is_none_or(|tries| tries >= LEAST_TRIES_TO_STEER);
            // How many large inputs fit depends on the clock, so a count of tries has none.
            let has_large = stages.first().is_some_and(|it| !supply::has_few_inputs(&it.space));
            if has_large && options.tries.is_none() && !options.keep_going {
                let opening = Step { is_opening: true, ..step(Method::Plain, 6.0) };
                steps.splice(0..0, [opening, step(Method::Costly, 60.0)]);
            }
            // Steering would skew the share of failures that `--keep-going` counts.
            if is_long && !options.keep_going && !stages.is_empty() {
                let is_traced = builds.exist_for(Method::Steered);
                steps.push(step(Method::Steered, if is_traced { 25.0 } else { 10.0 }));
            }
            if builds.exist_for(Method::Checked) {
                steps.push(step(Method::Checked, 15.0));
            }
            steps.push(step(Method::Repeated, 3.0));
        }
        // Beside a statement that was understood, a rule of the examples is mostly there by chance.
        let is_understood = self.inputs.inference().is_some_and(Inference::is_understood);
        let weight =
            if is_understood { 45.0 } else { 12.0 } / stages.len().saturating_sub(1) as f64;
        steps.extend((1..stages.len()).map(|stage| Step { stage, ..step(Method::Plain, weight) }));
        steps
    }

    /// Runs one phase after another until one finds a failure.
    fn run_phases(
        &self,
        mut steps: Vec<Step>,
        builds: &ExtraBuilds<'_>,
        result: &mut SearchResult,
    ) -> Result<Tally, JudgeError> {
        let mut left = Budget { time: self.options.time, tries: self.options.tries };
        let mut total = Tally::default();
        while !steps.is_empty() && result.failure.is_none() && !Cancel::interrupted() {
            let budget = self.share(left, &steps);
            let step = steps.remove(0);
            let is_spent = budget.tries == Some(0) || budget.time == Some(Duration::ZERO);
            if is_spent && result.plain_counts().is_some() {
                continue;
            }
            let Some(phase) = self.prepare(step, builds, result) else { continue };

            let start = Instant::now();
            let mut ran = match step.method {
                Method::Costly => {
                    self.run_costly(&phase, budget.time.unwrap_or_default(), &mut result.slowest)?
                }
                _ => search::run(self, &phase, budget)?,
            };
            // A phase that overruns takes from the later ones, but cannot take all that they have.
            let spent = budget.time.map(|time| start.elapsed().min(time + time / 2));
            left.time = left.time.zip(spent).map(|(time, spent)| time.saturating_sub(spent));
            if step.is_opening && ran.failure.is_none() {
                // Where no small input can be judged, a large one would only take longer to show it.
                let can_judge = ran.tally.counts.judged(result.has_reference) > 0;
                steps.retain(|step| can_judge || step.method != Method::Costly);
                continue;
            }
            let is_first = result.plain_counts().is_none();
            result.failure = ran.failure;
            result.phases.push((phase, ran.tally.counts.clone()));
            if step.method.is_counted() {
                left.tries = left.tries.map(|tries| tries - ran.tally.counts.tried);
            } else {
                ran.tally.counts = Default::default();
            }
            total.add(ran.tally);
            if is_first && ran.complete {
                result.complete = true;
                steps.retain(|step| step.method != Method::Steered);
            }
            if step.method != Method::Costly && total.counts.judged(result.has_reference) == 0 {
                break;
            }
        }
        Ok(total)
    }

    /// What the first of `steps` may use of what is `left`.
    fn share(&self, left: Budget, steps: &[Step]) -> Budget {
        let Step { method, stage, weight, is_opening } = steps[0];
        let all: f64 = steps.iter().map(|step| step.weight).sum();
        let counted = steps.iter().filter(|step| step.method.is_counted());
        let counted: f64 = counted.map(|step| step.weight).sum();
        let stages = &self.inputs.stages;
        if method == Method::Plain
            && stages.get(stage).is_some_and(|it| supply::has_few_inputs(&it.space))
        {
            return left;
        }
        let tries = match method {
            Method::Checked => self.options.tries.map(|tries| tries.min(MOST_CHECKED)),
            Method::Repeated => Some(self.options.tries.unwrap_or(u64::MAX).min(MOST_REPEATED)),
            _ if is_opening => Some(OPENING_TRIES),
            Method::Plain | Method::Costly | Method::Steered => {
                left.tries.map(|tries| tries.min((tries as f64 * weight / counted).ceil() as u64))
            }
        };
        Budget { time: left.time.map(|time| time.mul_f64(weight / all)), tries }
    }

    /// Waits for the phase's build, which takes nothing from the budget. Returns `None` where the
    /// phase is left out.
    fn prepare(
        &self,
        step: Step,
        builds: &ExtraBuilds<'_>,
        result: &mut SearchResult,
    ) -> Option<Phase> {
        let Step { method, stage, .. } = step;
        let build = match builds.get(method).transpose() {
            Ok(build) => build,
            Err(error) if method == Method::Checked => {
                result.no_checked_build = Some(Outcome::of_build_error(error).message);
                return None;
            }
            // Without a trace, the kinds of answer still steer.
            Err(_) => None,
        };
        let checked = build.as_deref().filter(|_| method == Method::Checked);
        let overflows_on_purpose = checked.is_some_and(|it| self.overflows_on_a_passed_case(it));
        Some(Phase { method, stage, build, overflows_on_purpose })
    }

    fn overflows_on_a_passed_case(&self, checked: &Program) -> bool {
        let judge = |program| Judge::new(self.context, self.problem, program);
        let (mut checked, mut plain) = (judge(checked), judge(self.solver));
        small_cases(self.problem).any(|mut case| {
            let report = checked.judge(&mut case).and_then(|outcome| Report::of(&outcome));
            report == Some(Report::BadValue)
                && plain.judge(&mut case).is_some_and(|outcome| outcome.failure.is_none())
        })
    }
}
