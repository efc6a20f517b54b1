//! Chooses and builds the solvers that a solver is compared with.

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::Reference;
use super::plan::Entry;
use crate::build::BuildError;
use crate::judge::{Judge, LoadedCase, Outcome, Program, RunContext};
use crate::message::{Message, judge as say, stress};
use crate::model::{Case, Expectation, Limits, Origin, Problem, Solver, Source, Verdict};
use crate::{discover, schedule, sys};

/// Unless the user names more, so many other solvers vote.
const MOST_REFERENCES: usize = 4;
/// So many stored cases, of up to so many bytes, show whether a program can be relied on.
const MOST_SMALL_CASES: usize = 10;
const SMALL_CASE_BYTES: u64 = 64 * 1024;

/// A solver that may become a reference.
struct PossibleReference {
    solver: Solver,
    is_trusted: bool,
    /// Whether the user has named it, so that it has to build.
    is_named: bool,
}

#[derive(Default)]
pub struct References {
    pub chosen: Vec<Reference>,
    /// The solvers that were passed over, by their ids, each with the reason.
    pub left_out: Vec<(Arc<str>, Message)>,
}

/// The solvers of one problem. Each is built once, however many searches it has a part in.
pub struct ProblemSolvers<'a> {
    context: &'a RunContext,
    entry: &'a Entry,
    limits: Limits,
    is_single: bool,
    built: HashMap<Source, Result<Program, BuildError>>,
    /// The first stored case that each has failed.
    failed_cases: HashMap<Source, Option<Message>>,
}

impl<'a> ProblemSolvers<'a> {
    /// Builds the solvers to search, and those that are likely to be their references.
    pub fn build(
        context: &'a RunContext,
        entry: &'a Entry,
        limits: Limits,
        is_single: bool,
    ) -> Result<Self, Message> {
        let mut all = Self {
            context,
            entry,
            limits,
            is_single,
            built: HashMap::new(),
            failed_cases: HashMap::new(),
        };
        let mut solvers = entry.targets.clone();
        for target in &entry.targets {
            let possible_references =
                all.possible_references(target)?.into_iter().take(MOST_REFERENCES);
            solvers.extend(possible_references.map(|possible| possible.solver));
        }
        let mut distinct: Vec<&Solver> = Vec::new();
        for solver in &solvers {
            distinct.extend(distinct.iter().all(|known| !is_same(known, solver)).then_some(solver));
        }
        let build = |solver: &&Solver| (identity(solver), all.build_one(solver));
        let pool = schedule::pool(context, distinct.len())?;
        all.built = pool.install(|| distinct.par_iter().map(build).collect());
        Ok(all)
    }

    pub fn program(&mut self, solver: &Solver) -> Result<Program, BuildError> {
        let key = identity(solver);
        if !self.built.contains_key(&key) {
            self.built.insert(key.clone(), self.build_one(solver));
        }
        self.built[&key].clone()
    }

    /// The programs whose style says what a case holds: the solvers to search, and trusted references.
    pub fn deciding_programs(&mut self) -> Result<Vec<Program>, Message> {
        let mut solvers = self.entry.targets.clone();
        for target in &self.entry.targets {
            let trusted =
                self.possible_references(target)?.into_iter().find(|possible| possible.is_trusted);
            solvers.extend(trusted.map(|possible| possible.solver));
        }
        Ok(solvers.iter().filter_map(|solver| self.program(solver).ok()).collect())
    }

    /// `problem` has the checker to judge with. With `allows_any_answer`, only a crash on a stored
    /// case speaks against a solver.
    pub fn references(
        &mut self,
        target: &Solver,
        problem: &Problem,
        allows_any_answer: bool,
    ) -> Result<References, Message> {
        let (mut references, mut trusted_failure) = (References::default(), None);
        for PossibleReference { solver, is_trusted, is_named } in
            self.possible_references(target)?
        {
            if references.chosen.len() >= MOST_REFERENCES && !is_named {
                break;
            }
            let why = match self.program(&solver) {
                Ok(program) if is_trusted => {
                    references.chosen.push(Reference::new(program, is_trusted));
                    continue;
                }
                Ok(program) => match self.failed_case(&program, problem, allows_any_answer) {
                    Some(why) => why,
                    None => {
                        references.chosen.push(Reference::new(program, is_trusted));
                        continue;
                    }
                },
                Err(error) => {
                    let failure = say::cannot_build(&solver.id, Message::from(error.clone()));
                    if is_named {
                        return Err(failure);
                    }
                    trusted_failure = trusted_failure.or(is_trusted.then_some(failure));
                    Outcome::of_build_error(error).message
                }
            };
            references.left_out.push((solver.id, why));
        }
        match trusted_failure {
            Some(failure) if references.chosen.is_empty() && self.is_single => Err(failure),
            _ => Ok(references),
        }
    }

    /// The most trusted come first. A solver that agrees with itself has proved nothing, so `target`
    /// is never among them.
    fn possible_references(&self, target: &Solver) -> Result<Vec<PossibleReference>, Message> {
        let Entry { problem, against, peers, .. } = self.entry;
        let is_other = |solver: &&Solver| !is_same(solver, target);
        if problem.settings.interactor.is_some() {
            return Ok(Vec::new());
        }
        if !against.is_empty() {
            let named = |it: &Solver| PossibleReference {
                solver: it.clone(),
                is_trusted: true,
                is_named: true,
            };
            return Ok(against.iter().filter(is_other).map(named).collect());
        }
        let reference = discover::reference(problem)?;
        let is_reference =
            |solver: &Solver| reference.as_ref().is_some_and(|it| is_same(it, solver));
        let is_named = problem.settings.reference.is_some();
        let is_builtin = reference.as_ref().is_some_and(|it| it.origin == Origin::Builtin);
        let outranks_accepted = is_reference(target) || is_accepted(target, problem);

        let mut possible_references =
            Vec::from_iter(reference.iter().filter(is_other).map(|solver| PossibleReference {
                solver: solver.clone(),
                is_trusted: is_named || is_builtin || self.is_single || !outranks_accepted,
                is_named,
            }));
        // A built-in solver is known to be right, so a vote could only go wrong.
        if is_builtin && !is_reference(target) {
            return Ok(possible_references);
        }
        let mut peers: Vec<_> =
            peers.iter().filter(is_other).filter(|it| !is_reference(it)).collect();
        peers.retain(|peer| peer.expectation == Expectation::Accepted);
        peers.sort_by_key(|peer| !is_accepted(peer, problem));
        possible_references.extend(peers.into_iter().map(|peer| PossibleReference {
            solver: peer.clone(),
            is_trusted: is_accepted(peer, problem) && !outranks_accepted,
            is_named: false,
        }));
        Ok(possible_references)
    }

    fn build_one(&self, solver: &Solver) -> Result<Program, BuildError> {
        Program::of_solver(self.context, &self.entry.problem, solver, self.limits, &|| {})
    }

    fn failed_case(
        &mut self,
        program: &Program,
        problem: &Problem,
        allows_any_answer: bool,
    ) -> Option<Message> {
        let first_failure = || {
            let mut judge = Judge::new(self.context, problem, program);
            small_cases(problem).find_map(|mut case| match judge.judge(&mut case)?.verdict {
                Verdict::Ac | Verdict::Na => None,
                Verdict::Wa | Verdict::Pe if allows_any_answer => None,
                verdict => Some(stress::fails_stored_case(verdict.code(), &case.input.name)),
            })
        };
        self.failed_cases.entry(identity(&program.solver)).or_insert_with(first_failure).clone()
    }
}

/// A few stored cases that are quick to judge.
pub fn small_cases(problem: &Problem) -> impl Iterator<Item = LoadedCase> {
    let is_small =
        |case: &&Case| case.input.metadata().is_ok_and(|it| it.len() <= SMALL_CASE_BYTES);
    let small = problem.cases.iter().filter(is_small).take(MOST_SMALL_CASES);
    small.filter_map(|case| LoadedCase::open(case, &problem.settings).ok())
}

/// Whether the two are one program, however their paths are spelled.
pub fn is_same(one: &Solver, other: &Solver) -> bool {
    identity(one) == identity(other)
}

fn identity(solver: &Solver) -> Source {
    match &solver.source {
        Source::File(path) => Source::File(sys::identity(path)),
        other => other.clone(),
    }
}

/// Whether it lies in the problem's `accepted` folder. A solver that the user names has another id.
fn is_accepted(solver: &Solver, problem: &Problem) -> bool {
    let lies_there = |own: &&Solver| own.id.to_lowercase().split('/').any(|it| it == "accepted");
    problem.solvers.iter().filter(lies_there).any(|own| is_same(own, solver))
}
