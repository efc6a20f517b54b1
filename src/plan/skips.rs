//! What a plan leaves unjudged, and has to name.

use std::collections::HashSet;

use super::{Changes, Plan};
use crate::message::{Message, plan};
use crate::model::{Problem, Skip, Unjudged};
use crate::text::display::as_typed;

impl Plan {
    /// Adds the files that belong to no problem. Without any problem, there is no run to name them in.
    pub fn with_strays(mut self, strays: Vec<Unjudged>, filter: Option<&str>) -> Self {
        if !self.is_empty() {
            let skips = strays.into_iter().map(|stray| stray.into_skip(""));
            self.skips
                .extend(skips.filter(|skip| has_in_its_name(skip, filter.unwrap_or_default())));
        }
        self
    }

    /// Keeps the skips whose file has changed, or whose problem has.
    pub fn keep_changed_skips(&mut self, changes: &Changes) {
        self.skips.retain(|skip| skip.path.as_ref().is_some_and(|path| changes.touches(path)));
    }

    /// All that is known to be skipped before anything is built. None of it is fatal yet.
    pub fn all_skips(&self) -> Vec<Skip> {
        let explained: HashSet<_> = self.skips.iter().map(|skip| &skip.problem).collect();
        let unsolved = self.without_solver.iter().map(|problem| (problem, no_solver(problem)));
        let empty = self.without_cases.iter().map(|problem| (problem, no_cases(problem)));
        let problems =
            unsolved.chain(empty).filter(|(problem, _)| !explained.contains(&problem.id));
        let problems = problems.map(|(problem, reason)| {
            Unjudged::problem(&problem.dir, reason).into_skip(&problem.id)
        });
        problems.chain(self.skips.iter().cloned()).collect()
    }
}

/// The parts of `problem` that cannot be judged, if their names contain `filter`.
pub(super) fn of(problem: &Problem, filter: &str) -> Vec<Skip> {
    let mut all = problem.unjudged.clone();
    if problem.cases.is_empty() {
        all.extend(problem.solvers.iter().map(|solver| {
            let path = solver.source.path().unwrap_or(&problem.dir).into();
            let unjudged = Unjudged::file(path, solver.id.clone(), no_cases(problem));
            Unjudged { author: solver.origin.author(), ..unjudged }
        }));
    }
    let skips = all.into_iter().map(|unjudged| unjudged.into_skip(&problem.id));
    skips.filter(|skip| has_in_its_name(skip, filter)).collect()
}

fn has_in_its_name(skip: &Skip, filter: &str) -> bool {
    let name = format!("{}/{}", skip.problem, skip.solver.as_deref().unwrap_or_default());
    super::passes(&name, &as_typed(filter))
}

fn no_solver(problem: &Problem) -> Message {
    match problem.settings.package {
        Some(_) => plan::no_submission(),
        None => plan::no_solver(&problem.dir),
    }
}

fn no_cases(problem: &Problem) -> Message {
    plan::no_cases(&problem.dir)
}
