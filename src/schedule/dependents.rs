//! Finds the programs that depend on changed files through an include path, a library or the like.
//!
//! Only a build tells what a program reads. So a program that could reach a changed file is built,
//! which the cache often spares. The answer does not depend on what is in the cache, so all shards
//! of a run agree.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::build::has_extension;
use crate::judge::{HelperKind, Program, Role, RunContext};
use crate::lang;
use crate::message::Message;
use crate::model::{Problem, Solver};
use crate::plan::{Changes, Plan};
use crate::sys;

/// Adds to `changes` each program of `plan` whose build reads one of them.
pub fn add_dependents(
    context: &RunContext,
    plan: &Plan,
    changes: &mut Changes,
) -> Result<(), Message> {
    for program in super::pool(context, plan.jobs.len())?.install(|| find(context, plan, changes)) {
        changes.insert(&program);
    }
    Ok(())
}

/// The paths of the solvers, checkers and interactors of `plan` that `changes` may bear on.
fn find(context: &RunContext, plan: &Plan, changes: &Changes) -> Vec<PathBuf> {
    let search = Search::new(context, plan, changes);
    if search.changed.is_empty() {
        return Vec::new();
    }
    let solvers = plan.jobs.par_iter().filter_map(|job| search.solver(&job.problem, &job.solver));
    let problems: Vec<_> = plan.by_problem().map(|(_, job)| &*job.problem).collect();
    solvers.chain(problems.into_par_iter().flat_map_iter(|it| search.helpers(it))).collect()
}

struct Search<'a> {
    context: &'a RunContext,
    changed: Vec<&'a Path>,
    /// The changed files that may be a library's: they are in no problem, and no solver or prose.
    strays: Vec<&'a Path>,
}

impl<'a> Search<'a> {
    fn new(context: &'a RunContext, plan: &Plan, changes: &'a Changes) -> Self {
        let problems = plan.by_problem().map(|(_, job)| real(&job.problem.dir));
        let solvers = plan.jobs.iter().filter_map(|job| job.solver.source.path().map(real));
        let known: HashSet<_> = problems.chain(solvers).collect();
        let is_stray = |path: &&Path| !path.ancestors().any(|above| known.contains(above));
        let strays = changes.code_paths().filter(is_stray).collect();
        Self { context, changed: changes.paths().collect(), strays }
    }

    fn solver(&self, problem: &Problem, solver: &Solver) -> Option<PathBuf> {
        let path = solver.source.path()?;
        let limits = problem.settings.limits;
        let build =
            || Program::build(self.context, problem, solver, Role::Solver, limits, &|| {}).is_ok();
        self.is_affected(problem, path, build).then(|| path.to_owned())
    }

    fn helpers(&self, problem: &Problem) -> Vec<PathBuf> {
        let settings = &problem.settings;
        let helpers = [
            (&settings.checker.program, HelperKind::Checker),
            (&settings.interactor, HelperKind::Interactor),
        ];
        let mut affected = Vec::new();
        for (file, kind) in helpers {
            let Some(file) = file else { continue };
            let path = problem.dir.join(file);
            let build = || Program::of_helper(self.context, problem, file, kind).is_ok();
            if self.is_affected(problem, &path, build) {
                affected.push(path);
            }
        }
        affected
    }

    /// `build` builds the program at `path`, and tells whether that worked.
    fn is_affected(&self, problem: &Problem, path: &Path, build: impl FnOnce() -> bool) -> bool {
        if !self.could_reach_a_change(problem, path) {
            return false;
        }
        // The change may be why it no longer builds.
        !build()
            || self.context.builder.inputs_of(path).iter().any(|record| {
                record.inputs.is_incomplete() || record.inputs.depend_on_any(&self.changed)
            })
    }

    fn could_reach_a_change(&self, problem: &Problem, path: &Path) -> bool {
        let lang::Dependencies { named, extensions, .. } =
            lang::dependencies(&problem.project, path);
        let named: Vec<_> = named.iter().flat_map(|path| [path.clone(), real(path)]).collect();
        let is_named = |changed: &&Path| {
            named.iter().any(|named| changed.starts_with(named) || named.starts_with(changed))
        };
        // A header in a named folder may include one from anywhere, and the compiler's own folders
        // may link into the project.
        let is_reachable = |stray: &&Path| !named.is_empty() || has_extension(stray, extensions);
        self.changed.iter().any(is_named) || self.strays.iter().any(is_reachable)
    }
}

fn real(path: &Path) -> PathBuf {
    sys::real_path(path).unwrap_or_else(|_| sys::identity(path))
}
