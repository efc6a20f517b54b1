//! `--solver`.

use std::collections::HashSet;
use std::path::Path;

use super::Error;
use crate::discover::{self, Batch, Found, Warning};
use crate::model::Solver;

/// Puts the solvers that the user named in place of those that matched.
pub fn use_named_solvers(found: &mut Found, named: &[String]) -> Result<(), Error> {
    let Some(first) = found.problems.first().filter(|_| !named.is_empty()) else { return Ok(()) };
    let mut chosen: Vec<Vec<Solver>> = vec![Vec::new(); found.problems.len()];
    for typed in named {
        let batch = Batch::of(typed, &found.problems);
        let mut used = HashSet::new();
        for (problem, solvers) in found.problems.iter().zip(&mut chosen) {
            let more = match &batch {
                Some(batch) => batch.solvers(problem, found.problems.len() == 1)?,
                None => Vec::from_iter(discover::named_solver(problem, typed)?),
            };
            used.extend(more.iter().map(|solver| solver.source.path().map(Path::to_owned)));
            solvers.extend(more);
        }
        if used.is_empty() {
            return Err(if batch.is_some() {
                Error::EmptyBatch(typed.clone())
            } else {
                Error::NoSuchSolver(typed.clone())
            });
        }
        // With one problem, the others' files are left out on purpose.
        if let Some(batch) = batch.filter(|_| found.problems.len() > 1) {
            let unused = batch
                .all(first)?
                .map(Path::to_owned)
                .filter(|path| !used.contains(&Some(path.clone())));
            found.warnings.extend(unused.map(Warning::NoProblem));
        }
    }
    for (problem, mut solvers) in found.problems.iter_mut().zip(chosen) {
        let mut seen = HashSet::new();
        solvers.retain(|solver| seen.insert(solver.id.clone()));
        problem.solvers = solvers;
    }
    found.problems.retain(|problem| !problem.solvers.is_empty());
    Ok(())
}
