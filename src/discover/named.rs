//! Finds the solvers and problems that the command line or the settings name.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::lone_files::{self, LoneFiles};
use super::walk::Walk;
use super::{Batch, Found, names, sources};
use crate::config::folder_of;
use crate::message::{Message, discover, profile};
use crate::model::{Origin, Problem, Project, Solver, Unjudged};
use crate::{lang, sys};

/// How many files an error names.
const MOST_NAMED: usize = 5;

/// Puts the solvers that the user named in place of those that matched.
pub fn use_named_solvers(found: &mut Found, named: &[String]) -> Result<(), Message> {
    if named.is_empty() || found.problems.is_empty() {
        return Ok(());
    }
    // The files that discovery could not place are not among those that were asked for.
    found.strays.clear();
    for problem in &mut found.problems {
        problem.unjudged.retain(|unjudged| unjudged.solver.is_none());
    }
    let mut chosen: Vec<Vec<Solver>> = vec![Vec::new(); found.problems.len()];
    let mut batches = Vec::new();
    for typed in named {
        match Batch::of(typed, &found.problems) {
            Some(batch) => {
                add_batch(&batch, typed, found, &mut chosen)?;
                batches.push(typed.as_str());
            }
            None => add_one(typed, found, &mut chosen)?,
        }
    }
    for (problem, mut solvers) in found.problems.iter_mut().zip(chosen) {
        let mut seen = HashSet::new();
        solvers.retain(|solver| seen.insert(solver.id.clone()));
        problem.unjudged.retain(|it| it.solver.as_ref().is_none_or(|id| seen.insert(id.clone())));
        problem.solvers = solvers;
        if seen.is_empty() && !batches.is_empty() && !problem.cases.is_empty() {
            let named =
                batches.iter().map(|&typed| Message::verbatim(typed)).reduce(discover::either);
            let reason = discover::no_solver_in_batch(named.unwrap_or_default());
            problem.unjudged.push(Unjudged::problem(&problem.dir, reason));
        } else if seen.is_empty() {
            // A solver's name selected the problems that have such a solver.
            problem.unjudged.clear();
        }
    }
    found.problems.retain(|problem| !problem.solvers.is_empty() || !problem.unjudged.is_empty());
    found.drop_used_strays();
    Ok(())
}

fn add_one(typed: &str, found: &Found, chosen: &mut [Vec<Solver>]) -> Result<(), Message> {
    let mut is_known = false;
    for (problem, solvers) in found.problems.iter().zip(chosen) {
        let solver = super::named_solver(problem, typed)?;
        is_known |= solver.is_some();
        solvers.extend(solver);
    }
    if is_known { Ok(()) } else { Err(no_such_solver(typed)) }
}

fn add_batch(
    batch: &Batch,
    typed: &str,
    found: &mut Found,
    chosen: &mut [Vec<Solver>],
) -> Result<(), Message> {
    let assignment = batch.assign(&found.problems)?;
    if assignment.solvers.iter().all(Vec::is_empty) && assignment.unjudged.iter().all(Vec::is_empty)
    {
        return Err(no_solver_among(typed, &assignment.strays));
    }
    for (solvers, more) in chosen.iter_mut().zip(assignment.solvers) {
        solvers.extend(more);
    }
    for (problem, more) in found.problems.iter_mut().zip(assignment.unjudged) {
        problem.unjudged.extend(more);
    }
    found.strays.extend(assignment.strays);
    Ok(())
}

/// The error for a batch whose `files` all belong to other problems.
fn no_solver_among(typed: &str, files: &[Unjudged]) -> Message {
    if files.is_empty() {
        return discover::empty_batch(typed);
    }
    let names: Vec<_> =
        files.iter().take(MOST_NAMED).filter_map(|it| it.solver.as_deref()).collect();
    let more = if files.len() > MOST_NAMED { ", …" } else { "" };
    discover::unmatched_batch(typed, names.join(", ") + more)
}

/// The solver that `--solver` or a like flag names.
pub fn required_solver(problem: &Problem, typed: &str) -> Result<Solver, Message> {
    super::named_solver(problem, typed)?.ok_or_else(|| no_such_solver(typed))
}

/// The solver that `typed` names, or else the problem's only one, or the only one beside its reference.
pub fn chosen_solver(problem: &Problem, typed: Option<&str>) -> Result<Solver, Message> {
    if let Some(typed) = typed {
        return required_solver(problem, typed);
    }
    let mut solvers: Vec<_> =
        problem.solvers.iter().filter(|it| it.origin != Origin::Builtin).collect();
    if solvers.len() > 1
        && let Some(reference) = reference(problem)?
    {
        let place = |solver: &Solver| solver.source.path().map(sys::identity);
        solvers.retain(|it| {
            it.source != reference.source && (place(it).is_none() || place(it) != place(&reference))
        });
    }
    match solvers[..] {
        [only] => Ok(only.clone()),
        _ => Err(profile::name_a_solver(&problem.id, solvers.len())),
    }
}

/// The trusted solver: the problem's `reference`, else the built-in, else one in `accepted/`.
pub fn reference(problem: &Problem) -> Result<Option<Solver>, Message> {
    if problem.settings.interactor.is_some() {
        // There is no one answer that it could give.
        return Ok(None);
    }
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
        None if path.is_file() => required_solver(problem, &path.to_string_lossy()).map(Some),
        None => Err(discover::unknown_reference(format!("{name:?}"), &problem.dir)),
    }
}

/// The folder that takes the new cases of the problem at `path`, which may be a solver's file.
pub fn problem_folder(path: &Path) -> Result<PathBuf, Message> {
    if path.is_dir() || !sources::is_source(&*Walk::default().project_at(&folder_of(path))?, path) {
        return Ok(path.into());
    }
    // A new problem's name may end like that of a file in a rare language, as `round.d` does.
    if !path.exists() && lang::name_of(&Project::default(), path).is_none() {
        return Ok(path.into());
    }
    let found = super::find(&[path.into()]).map(|found| found.problems).unwrap_or_default();
    let has_only_scratch = |it: &Problem| {
        !it.cases.is_empty()
            && it.cases.iter().all(|case| lone_files::is_scratch(case) && case.expected.is_none())
    };
    Ok(match found.into_iter().find(|it| !has_only_scratch(it) && !is_collection(it)) {
        Some(problem) => problem.dir,
        None => namesake_folder(path),
    })
}

fn is_collection(problem: &Problem) -> bool {
    LoneFiles::in_folder(&problem.project, &problem.dir).is_collection
}

/// The folder for a source file that is a problem of its own. `1000/Main.java` is named by its folder.
pub fn namesake_folder(file: &Path) -> PathBuf {
    let stem = names::stem(file);
    let says_nothing = names::is_any(&stem, &["main", "solution", "sol"]);
    if says_nothing || super::is_special_folder(&stem) {
        folder_of(file)
    } else {
        file.with_extension("")
    }
}

/// Returns the problem whose folder is `dir`, or `None` where that is no problem yet.
pub fn problem_at(dir: &Path) -> Result<Option<Problem>, Message> {
    let Ok(real) = sys::real_path(dir) else { return Ok(Walk::default().one(dir).ok().flatten()) };
    if !real.is_dir() {
        return Err(discover::file_for_problem(dir));
    }
    let problems = super::find(&[dir.into()])?.problems;
    Ok(problems
        .into_iter()
        .find(|problem| sys::real_path(&problem.dir).is_ok_and(|its| real.starts_with(its))))
}

fn no_such_solver(typed: &str) -> Message {
    discover::unknown_solver(format!("{typed:?}"))
}
