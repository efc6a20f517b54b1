//! Measures what a solver uses on an input, and checks no answer.

use std::time::Duration;

use super::{Input, JudgeError, LoadedCase, Outcome, PreparedCase, Program, RunContext};
use crate::model::{Problem, Verdict};
use crate::run::{Attempt, Runner};

#[derive(Debug, Clone)]
pub struct Reading {
    pub cpu: Duration,
    pub memory_kb: u64,
    /// Where the run broke a limit or crashed. No second run has confirmed that.
    pub fault: Option<Outcome>,
}

impl Reading {
    pub fn verdict(&self) -> Option<Verdict> {
        self.fault.as_ref().map(|fault| fault.verdict)
    }
}

/// It belongs to one thread.
pub struct Gauge<'a> {
    problem: &'a Problem,
    program: Program,
    runner: Runner<'a>,
}

impl<'a> Gauge<'a> {
    /// The program's own time limit holds where that is lower than `most_time`.
    pub fn new(
        context: &'a RunContext,
        problem: &'a Problem,
        program: &Program,
        most_time: Duration,
    ) -> Self {
        let mut program = program.clone();
        program.limits.time = program.limits.time.min(most_time);
        Self { problem, runner: program.runner(context, &context.cancel), program }
    }

    pub fn read(&mut self, input: &Input, attempt: Attempt) -> Result<Reading, JudgeError> {
        let mut case = LoadedCase::of(input, None);
        let mut case =
            PreparedCase::new(&mut case, &self.program.artifact, &self.problem.settings)?;
        let execution = case.run(&mut self.runner, attempt)?.execution;
        Ok(Reading {
            cpu: execution.usage.cpu,
            memory_kb: execution.usage.memory_kb,
            fault: Outcome::of_fault(&execution, &self.program),
        })
    }
}
