//! A solver that is built, and the solvers with a part of their own in a problem.

use std::path::Path;
use std::sync::Arc;

use super::{Court, Error, fence};
use crate::build::{BuildError, Order};
use crate::discover;
use crate::model::{Artifact, Limits, Origin, Problem, Solver, Source, Style};

#[derive(Clone)]
pub struct Program {
    pub solver: Solver,
    pub artifact: Arc<Artifact>,
    /// With its language's allowance.
    pub limits: Limits,
}

impl Court {
    pub(super) fn build(
        &self,
        problem: &Problem,
        solver: &Solver,
        (style, sanitize): (Option<Style>, bool),
        limits: Limits,
        on_compile: &dyn Fn(),
    ) -> Result<Program, BuildError> {
        let order = Order {
            source: &solver.source,
            project: &problem.project,
            style,
            platform: problem.settings.platform,
            sanitize,
            cancel: &self.cancel,
            on_compile,
        };
        let mut artifact = self.together(|| self.builder.build(order))?;
        if !self.manner.no_sandbox {
            let fence = fence::around(problem, &solver.source, &artifact, self.builder.cache_dir());
            artifact.fence = Some(Arc::new(fence));
        }
        Ok(Program {
            solver: solver.clone(),
            limits: artifact.allowance.apply(limits),
            artifact: Arc::new(artifact),
        })
    }

    /// The style of a solver of `problem`, and whether it gets sanitizers.
    pub(super) fn way(&self, problem: &Problem) -> (Option<Style>, bool) {
        (problem.settings.style, self.manner.sanitize)
    }

    /// For a command that cannot go on without this solver.
    pub fn prepare(
        &self,
        problem: &Problem,
        solver: &Solver,
        limits: Limits,
    ) -> Result<Program, Error> {
        let built = self.build(problem, solver, self.way(problem), limits, &|| {});
        built.map_err(|cause| Error::Build { name: Arc::clone(&solver.id), cause })
    }

    /// Builds a whole program that serves the problem, such as its generator.
    pub(super) fn prepare_aide(&self, problem: &Problem, file: &Path) -> Result<Program, Error> {
        let path = problem.dir.join(file);
        let name: Arc<str> = path.to_string_lossy().into();
        let aide = Solver {
            id: Arc::clone(&name),
            source: Source::File(path),
            expectation: Default::default(),
            origin: Origin::Named,
        };
        let built =
            self.build(problem, &aide, (Some(Style::Stdio), false), Limits::default(), &|| {});
        built.map_err(|cause| Error::Build { name, cause })
    }
}

/// The solver that `--solver` or a like flag names.
pub fn named_solver(problem: &Problem, typed: &str) -> Result<Solver, Error> {
    discover::named_solver(problem, typed)?.ok_or_else(|| Error::NoSuchSolver(typed.to_owned()))
}

/// The trusted solver: the problem's `reference`, else the built-in, else one in `accepted/`.
pub fn reference(problem: &Problem) -> Result<Option<Solver>, Error> {
    let Some(name) = &problem.settings.reference else {
        let is_accepted = |solver: &&Solver| {
            solver.id.to_lowercase().split('/').any(|folder| folder == "accepted")
        };
        let builtin = problem.solvers.iter().find(|solver| solver.origin == Origin::Builtin);
        return Ok(builtin.or_else(|| problem.solvers.iter().find(is_accepted)).cloned());
    };
    let path = problem.dir.join(name);
    match problem.solvers.iter().find(|solver| *solver.id == **name) {
        Some(solver) => Ok(Some(solver.clone())),
        None if path.is_file() => named_solver(problem, &path.to_string_lossy()).map(Some),
        None => Err(Error::NoReference { name: name.clone(), dir: problem.dir.clone() }),
    }
}
