//! Decides which solver runs on which cases, and under what limits.

mod changes;
mod git;
mod groups;
mod history;
mod shard;
mod skips;

use std::sync::Arc;
use std::time::Duration;

pub use changes::{Changes, sources};
pub use git::changes_since;
use groups::Groups;
pub use history::History;
pub use shard::shard_range;

use crate::model::{Case, Limits, Problem, Shard, Skip, Solver};
use crate::text::display::as_typed;

/// What the command line narrows or changes.
#[derive(Debug, Clone, Default)]
pub struct Selection {
    /// Keeps the pairs whose problem, solver or case has this in its id.
    pub filter: Option<String>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
}

impl Selection {
    pub fn limits(&self, problem: &Problem) -> Limits {
        let own = problem.settings.limits;
        Limits {
            time: self.time_limit.unwrap_or(own.time),
            memory: self.memory_limit.unwrap_or(own.memory),
            ..own
        }
    }
}

/// One solver with its cases.
#[derive(Debug, Clone)]
pub struct Job {
    pub problem: Arc<Problem>,
    pub solver: Solver,
    pub limits: Limits,
    pub groups: Arc<Groups>,
    /// Indices into the problem's cases.
    cases: Vec<u32>,
}

impl Job {
    pub fn len(&self) -> usize {
        self.cases.len()
    }

    pub fn case(&self, index: usize) -> &Case {
        &self.problem.cases[self.place(index)]
    }

    /// The same job with only its case at `index`.
    pub fn only(&self, index: usize) -> Self {
        let Self { problem, solver, limits, groups, cases } = self;
        let (problem, groups) = (Arc::clone(problem), Arc::clone(groups));
        Self { problem, solver: solver.clone(), limits: *limits, groups, cases: vec![cases[index]] }
    }

    /// Where its case at `index` stands among the problem's.
    pub fn place(&self, index: usize) -> usize {
        self.cases[index] as usize
    }
}

#[derive(Debug, Clone, Default)]
pub struct Plan {
    pub jobs: Vec<Job>,
    pub shard: Option<Shard>,
    pub without_solver: Vec<Arc<Problem>>,
    pub without_cases: Vec<Arc<Problem>>,
    /// The solvers, files and cases that were found and cannot be judged.
    pub skips: Vec<Skip>,
    /// Whether the command line gives a time limit, so that none is derived from the solvers.
    pub has_time_limit: bool,
}

impl Plan {
    pub fn new(problems: Vec<Problem>, selection: &Selection) -> Self {
        let filter = as_typed(selection.filter.as_deref().unwrap_or_default());
        let mut plan = Self { has_time_limit: selection.time_limit.is_some(), ..Self::default() };
        for problem in problems.into_iter().map(Arc::new) {
            let whole_problem = passes(&problem.id, &filter);
            let is_wanted = |case: &Case| {
                whole_problem || passes(&format!("{}/{}", problem.id, case.id), &filter)
            };
            let lacks_answers =
                problem.settings.package.as_ref().is_some_and(|it| it.lacks_answers);
            let is_ready = |case: &Case| !lacks_answers || case.expected.is_some();
            plan.skips.extend(skips::of(&problem, &filter));
            if !problem.cases.iter().any(is_ready) {
                plan.without_cases.extend(whole_problem.then_some(problem));
                continue;
            }
            if problem.solvers.is_empty() && problem.cases.iter().any(is_wanted) {
                plan.without_solver.push(Arc::clone(&problem));
            }
            let groups = Arc::new(Groups::of(&problem));
            for solver in &problem.solvers {
                let whole_solver = passes(&format!("{}/{}", problem.id, solver.id), &filter);
                let ready = (0..).zip(&problem.cases).filter(|(_, case)| is_ready(case));
                let wanted = ready.filter(|(_, case)| whole_solver || is_wanted(case));
                let cases: Vec<u32> = wanted.map(|(index, _)| index).collect();
                if !cases.is_empty() {
                    let limits = selection.limits(&problem);
                    plan.jobs.push(Job {
                        problem: Arc::clone(&problem),
                        solver: solver.clone(),
                        limits,
                        groups: Arc::clone(&groups),
                        cases,
                    });
                }
            }
        }
        plan
    }

    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty() && self.without_solver.is_empty() && self.without_cases.is_empty()
    }

    /// The jobs of each problem, and the one among them that has the most cases.
    pub fn by_problem(&self) -> impl Iterator<Item = (&[Job], &Job)> {
        let problems = self.jobs.chunk_by(|a, b| Arc::ptr_eq(&a.problem, &b.problem));
        problems.filter_map(|jobs| Some((jobs, jobs.iter().max_by_key(|job| job.len())?)))
    }

    pub fn pairs(&self) -> usize {
        self.jobs.iter().map(Job::len).sum()
    }
}

/// Whether `id`, as a user would type it, holds the text of `--filter`.
fn passes(id: &str, filter: &str) -> bool {
    filter.is_empty() || as_typed(id).contains(filter)
}
