//! What a thread reports of a job, and where that stands in the plan.

use std::sync::Arc;

use crate::model::{CaseReport, Skip, SolverInfo, Usage, Warning};

/// Step 0 of a job is its build, and the others are its cases.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub job: usize,
    pub step: usize,
}

pub enum Step {
    Built(Arc<SolverInfo>, Option<Warning>),
    /// The build failed, with this verdict.
    BuildFailed(CaseReport),
    Skipped(Skip),
    /// Every case has a remembered pass, with these figures, so nothing was built.
    AllCached(Arc<SolverInfo>, Vec<Usage>),
    Judged(CaseReport),
}
