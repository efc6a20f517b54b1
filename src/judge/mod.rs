//! Takes one case to one outcome.
//!
//! [`Judge::judge_case`] is the way of a case. The other files here each do one step of it, or run
//! one of the programs that serve a problem.

mod answer;
mod batch;
mod call;
mod checkup;
mod compile_error;
mod context;
mod crash;
mod evidence;
mod external_checker;
mod gauge;
mod generator;
mod helper;
mod hot_lines;
mod interaction;
mod loaded_case;
mod missing_library;
mod named_files;
mod narrow_long;
mod outcome;
mod prepared_case;
mod program;
mod sandbox_hints;
mod sandbox_policy;
mod validate_input;
mod validator;

use std::collections::BTreeMap;
use std::io::Cursor;

use answer::AnswerChecker;
pub use batch::{Answer, BatchRunner, Input};
pub use checkup::{Checkup, Health, check_up};
pub use context::{RunContext, RunOptions};
use crash::CrashExplainer;
pub use gauge::{Gauge, Reading};
pub use generator::Generator;
pub use helper::{HelperKind, HelperProgram};
pub use hot_lines::{HotLine, hot_lines};
use interaction::Interactor;
pub use loaded_case::LoadedCase;
pub use outcome::{JudgeError, Outcome, Solved};
use prepared_case::PreparedCase;
pub use prepared_case::standard_input;
pub use program::{Program, Role};
pub use validate_input::{InputValidation, argument_count};
pub use validator::{ValidatorRunner, Validators};

use crate::message::{Message, judge as say};
use crate::model::{Execution, Problem, Verdict};
use crate::run::{Attempt, Next, Runner};
use crate::sys::Cancel;

/// How often one case is run while the build cache keeps being disturbed.
const MOST_REBUILDS: u32 = 3;

/// Judges one solver on one case at a time. It belongs to one thread.
pub struct Judge<'a> {
    context: &'a RunContext,
    problem: &'a Problem,
    program: Program,
    runner: Runner<'a>,
    checker: AnswerChecker<'a>,
    interactor: Option<Interactor<'a>>,
    crash_explainer: CrashExplainer<'a>,
    /// Where a time-out is expected, a warm run would only have to be repeated.
    pub first_attempt: Attempt,
}

impl<'a> Judge<'a> {
    pub fn new(context: &'a RunContext, problem: &'a Problem, program: &Program) -> Self {
        Self::with_cancel(context, problem, program, &context.cancel)
    }

    /// A judge that heeds `cancel` in place of the run's own.
    pub fn with_cancel(
        context: &'a RunContext,
        problem: &'a Problem,
        program: &Program,
        cancel: &Cancel,
    ) -> Self {
        Self {
            context,
            problem,
            program: program.clone(),
            runner: program.runner(context, cancel),
            checker: AnswerChecker::new(context, &problem.settings, program, cancel),
            interactor: program.interactor.as_ref().map(|it| Interactor::new(context, it, cancel)),
            crash_explainer: CrashExplainer::new(context, problem),
            first_attempt: Attempt::Quick,
        }
    }

    /// The way of a case: load it, run the solver, apply the limits, check the answer, confirm the
    /// verdict, and gather what a report needs.
    fn judge_case(&mut self, case: &mut LoadedCase) -> Result<Outcome, JudgeError> {
        let mut case = PreparedCase::new(case, &self.program.artifact, &self.problem.settings)?;
        let mut attempt = self.first_attempt;
        let (mut outcome, execution) = loop {
            let (outcome, execution) = self.run_and_check(&mut case, attempt)?;
            match self.runner.next(&execution, outcome.verdict) {
                Next::Believe(usage) => break (Outcome { usage, ..outcome }, execution),
                Next::Repeat(more_careful) => attempt = more_careful,
            }
        };
        let how = (&self.problem.settings, self.context.run_options);
        evidence::add(&mut outcome, &mut case, &self.runner, &execution, how)?;
        self.crash_explainer.explain(&mut outcome, &execution, &mut case, &self.program);
        Ok(outcome)
    }

    fn run_and_check(
        &mut self,
        case: &mut PreparedCase<'_>,
        attempt: Attempt,
    ) -> Result<(Outcome, Execution), JudgeError> {
        if let Some(interactor) = &mut self.interactor {
            return interactor.judge(&mut self.runner, attempt, case.loaded, &mut self.checker);
        }
        let run = case.run(&mut self.runner, attempt)?;
        let mut answer = case.answer(run.worker, &self.program.artifact)?;
        let mut outcome = match Outcome::of_fault(&run.execution, &self.program) {
            Some(fault) => fault,
            None => self.checker.check(case, &mut answer)?,
        };
        if case.loaded.keeps_answer {
            outcome.answer = Some(answer.into_bytes()?);
        }
        Ok((outcome, run.execution))
    }

    /// `None` if it was cancelled.
    pub fn judge(&mut self, case: &mut LoadedCase) -> Option<Outcome> {
        match self.on_intact_build(|judge| judge.judge_case(case)) {
            Ok(outcome) => Some(outcome),
            Err(JudgeError::Cancelled) => None,
            Err(JudgeError::Failed(why)) => Some(Outcome::judge_error(why)),
        }
    }

    /// Judges as often as `--repeat` asks. The first failure counts, with a word on the other runs.
    pub fn judge_repeatedly(&mut self, case: &mut LoadedCase) -> Option<Outcome> {
        let mut kept = self.judge(case)?;
        let mut verdicts = BTreeMap::from([(kept.verdict, 1)]);
        for round in 1..self.context.run_options.repeat {
            self.runner.seed = round;
            let outcome = self.judge(case)?;
            *verdicts.entry(outcome.verdict).or_default() += 1;
            let scores_less = kept.award.is_some() && outcome.award < kept.award;
            if kept.verdict == Verdict::Ac || (scores_less && outcome.verdict != Verdict::Ac) {
                kept = outcome;
            }
        }
        self.runner.seed = 0;
        if verdicts.len() > 1 {
            let counts =
                verdicts.iter().map(|(verdict, count)| format!("{count} {}", verdict.code()));
            kept.message = say::verdict_varies(Message::join(counts, ", "), kept.message);
        }
        Some(kept)
    }

    /// See [`Runner::share_runtime`].
    pub fn share_runtime(&mut self) {
        self.runner.share_runtime();
    }

    /// Leaves a shared runtime to the next solver.
    pub fn release(self) {
        self.runner.release();
    }

    /// From now on the solver runs in new processes, whose hashing has this seed.
    pub fn reseed(&mut self, seed: u32) {
        self.runner.seed = seed;
    }

    /// Runs the solver on an input for which no answer is known.
    pub fn solve(&mut self, input: &Input) -> Result<Solved, JudgeError> {
        let outcome = self.judge(&mut LoadedCase::of(input, None)).ok_or(JudgeError::Cancelled)?;
        Ok(match outcome.verdict {
            Verdict::Na => Solved::Answer(outcome.answer.unwrap_or_default()),
            _ => Solved::Failure(Box::new(outcome)),
        })
    }

    /// The checker's verdict on an answer that the solver has already given.
    pub fn review(
        &mut self,
        case: &mut LoadedCase,
        answer: Vec<u8>,
    ) -> Result<Verdict, JudgeError> {
        self.on_intact_build(|judge| {
            let mut case =
                PreparedCase::new(case, &judge.program.artifact, &judge.problem.settings)?;
            Ok(judge.checker.check(&mut case, Cursor::new(&answer))?.verdict)
        })
    }

    /// Does `work`. If the program's files in the cache changed meanwhile, its result is dropped,
    /// whether a failure or a pass, and it is done again on a new build.
    fn on_intact_build<T>(
        &mut self,
        mut work: impl FnMut(&mut Self) -> Result<T, JudgeError>,
    ) -> Result<T, JudgeError> {
        for _ in 0..MOST_REBUILDS {
            let result = work(self);
            if matches!(result, Err(JudgeError::Cancelled)) || self.program.is_intact() {
                return result;
            }
            let program = self.program.rebuild(self.context, self.problem)?;
            let seed = self.runner.seed;
            *self = Self::with_cancel(self.context, self.problem, &program, &self.runner.cancel);
            self.runner.seed = seed;
        }
        Err(self.context.builder.cache_disturbed().into())
    }
}
