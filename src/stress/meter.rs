//! Runs a solver on the inputs that a search for the worst one asks for.

use std::time::{Duration, Instant};

use super::Inputs;
use crate::judge::{Gauge, JudgeError, Program, Reading, RunContext, ValidatorRunner};
use crate::model::Problem;
use crate::run::Attempt;
use crate::space::{ChoiceTree, Space};
use crate::sys::Cancel;
use crate::worst::Meter;

/// A search stops a run after this long. That is enough to know that its design is costly.
const SEARCH_LIMIT: Duration = Duration::from_millis(200);

pub struct SolverMeter<'a> {
    inputs: &'a Inputs<'a>,
    space: &'a Space,
    gauge: Gauge<'a>,
    validator: ValidatorRunner<'a>,
    deadline: Instant,
}

impl<'a> SolverMeter<'a> {
    /// It has `time` from now on.
    pub fn new(
        context: &'a RunContext,
        problem: &'a Problem,
        solver: &Program,
        (inputs, space): (&'a Inputs<'a>, &'a Space),
        time: Duration,
    ) -> Self {
        Self {
            inputs,
            space,
            gauge: Gauge::new(context, problem, solver, SEARCH_LIMIT),
            validator: inputs.validators.runner(context, &context.cancel),
            deadline: Instant::now() + time,
        }
    }
}

impl Meter for SolverMeter<'_> {
    fn read(&mut self, tree: &ChoiceTree) -> Result<Option<Reading>, JudgeError> {
        let input = self.inputs.render(self.space, tree);
        if self.validator.rejections(std::slice::from_ref(&input))?[0].is_some() {
            return Ok(None);
        }
        self.gauge.read(&input, Attempt::Quick).map(Some)
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline && !Cancel::interrupted()
    }
}
