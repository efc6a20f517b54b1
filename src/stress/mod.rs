//! Looks for the smallest input on which a solver is wrong.
//!
//! [`Plan`] picks the solvers, and [`Session`] searches them in turn. One search is a [`Stress`]:
//! it goes through its `phases`, each of which has `search` hand batches from `supply` to a
//! `comparison` on every thread.

mod answers;
mod comparison;
mod corpus;
mod costly;
mod decision;
mod extra_builds;
mod findings;
mod inputs;
mod legality;
mod meter;
mod phases;
mod plan;
mod problem_solvers;
mod reference;
mod report;
mod samples;
mod sanitizer;
mod search;
mod session;
mod shrink;
mod supply;

use std::sync::atomic::AtomicU64;
use std::time::Duration;

pub use inputs::Inputs;
pub use meter::SolverMeter;
pub use plan::{Plan, Request};
pub use problem_solvers::is_same;
use reference::Reference;
pub use report::Reports;
pub use session::Session;

use crate::judge::{Program, RunContext};
use crate::message::Message;
use crate::model::Problem;

#[derive(Debug, Clone, Copy)]
pub struct Options {
    pub seed: u64,
    pub tries: Option<u64>,
    pub time: Option<Duration>,
    pub shrink_time: Duration,
    /// Every legal input in order, in place of small and random ones.
    pub all: bool,
    pub keep_going: bool,
}

/// The search for a counterexample to one solver.
struct Stress<'a> {
    context: &'a RunContext,
    problem: &'a Problem,
    solver: &'a Program,
    /// The solvers that it is compared with, the most trusted first.
    references: &'a [Reference],
    inputs: &'a Inputs<'a>,
    options: Options,
    /// The inputs tried so far, for a live count.
    progress: AtomicU64,
    /// Tells beside that count what the search is busy with.
    say: &'a (dyn Fn(Message) + Sync),
}
