//! Runs a plan on all threads, and tells a reporter of its results in the plan's order.

mod awards;
mod backlog;
mod dependents;
mod each;
mod ordered_results;
mod package;
mod pass_cache;
mod queue;
mod scorer;
mod session;
mod step;

use rayon::prelude::*;

pub use dependents::add_dependents;
pub use each::{each, pool};
use ordered_results::OrderedResults;
pub use scorer::Scorer;
use session::Session;

use crate::judge::{InputValidation, RunContext};
use crate::message::{Message, judge as say};
use crate::model::{Summary, Warning};
use crate::plan::{History, Plan};
use crate::report::Reporter;

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub fail_fast: bool,
    /// Whether whatever is skipped fails the run.
    pub strict: bool,
    /// Whether passes are remembered, and not run again.
    pub cached: bool,
    /// With this, the longest cases start first. Without it, they start in the plan's order.
    pub history: Option<History>,
    /// Whether it is fine to judge nothing, as for a change that affects nothing.
    pub may_be_empty: bool,
    /// These words start this program, in the command that repeats a failure. Without them, no
    /// command is offered.
    pub program: Vec<String>,
    /// The flags that this command needs too.
    pub flags: Vec<String>,
}

/// Whether the `CI` variable says that this is a CI run, which is strict unless told otherwise.
pub fn is_ci() -> bool {
    std::env::var("CI").is_ok_and(|value| value.eq_ignore_ascii_case("true") || value == "1")
}

/// Judges every pair of `plan`. A run that is cancelled ends with the results so far.
pub fn judge(
    plan: &Plan,
    mut warnings: Vec<Warning>,
    options: &Options,
    reporter: &mut dyn Reporter,
    context: &RunContext,
) -> Result<Summary, Message> {
    // With `--cached`, most runs start no solver.
    if !options.cached && plan.pairs() > 0 {
        context.machine.start_first_supervisor();
    }
    let pool = each::pool(context, plan.pairs())?;
    pool.install(|| warnings.par_extend(illegal_cases(plan)));
    let plan = &*pool.install(|| package::prepare(plan, context, &mut warnings));
    let results = OrderedResults::start(plan, warnings, options, reporter, &context.cancel);
    let session = pool.install(|| Session::new(plan, options, context, results));
    pool.broadcast(|_| session.work());
    pool.install(|| session.finish()).map_err(say::report_not_written)
}

fn illegal_cases(plan: &Plan) -> impl ParallelIterator<Item = Warning> {
    plan.by_problem().collect::<Vec<_>>().into_par_iter().flat_map(|(_, widest)| {
        let validation = InputValidation::of(&widest.problem);
        let cases = if validation.is_some() { widest.len() } else { 0 };
        (0..cases)
            .into_par_iter()
            .filter_map(move |index| validation.as_ref()?.warning(&widest.case(index).input))
    })
}
