//! Decides which solvers are searched, and which others each may be compared with.

use std::path::{Path, PathBuf};

use super::problem_solvers::is_same;
use crate::discover::{self, Batch, Found};
use crate::judge::RunContext;
use crate::message::{Message, cli, discover as say, plan as plan_says, stress};
use crate::model::{Origin, Problem, Skip, Solver, Source, Unjudged};
use crate::plan::{self, Selection};
use crate::{lang, schedule, solvers, sys};

/// What the command line asks for.
pub struct Request {
    pub paths: Vec<PathBuf>,
    pub solvers: Vec<String>,
    pub against: Vec<String>,
    pub changed: Option<String>,
    /// The part, from 1, and the number of parts.
    pub shard: Option<(u32, u32)>,
}

/// One problem's part of a plan.
pub struct Entry {
    /// The problem has all its own solvers and cases, even where the user named some.
    pub problem: Problem,
    /// The solvers to search.
    pub targets: Vec<Solver>,
    /// The references that the user named.
    pub against: Vec<Solver>,
    /// Without those, the references are chosen among these.
    pub peers: Vec<Solver>,
}

#[derive(Default)]
pub struct Plan {
    pub(super) entries: Vec<Entry>,
    pub(super) skips: Vec<Skip>,
    /// Whether the user asked about one solver, so that the report is that of its search alone.
    pub(super) is_single: bool,
    /// Whether it is fine to search nothing, as for a change that affects nothing.
    pub(super) may_be_empty: bool,
    /// Which of how many stretches of the searches it has.
    pub(super) shard: Option<(u32, u32)>,
}

impl Plan {
    pub fn new(request: &Request, context: &RunContext) -> Result<Self, Message> {
        let mut found = discover::find(&request.paths)?;
        if found.problems.is_empty() {
            return Err(match &request.paths[..] {
                [path] => cli::not_a_problem(path),
                paths => cli::no_problem(Message::join(paths, ", ")),
            });
        }
        if let Some(entry) = single(request, &found)? {
            return Ok(Self { entries: vec![entry], is_single: true, ..Self::default() });
        }

        let all = found.problems.clone();
        discover::use_named_solvers(&mut found, &request.solvers)?;
        let mut plan = Self::default();
        for chosen in &found.problems {
            let own = all.iter().find(|problem| problem.dir == chosen.dir).unwrap_or(chosen);
            plan.add(request, chosen, whole(own, &request.paths)?)?;
        }
        plan.skips.extend(found.strays.into_iter().map(|stray| stray.into_skip("")));
        let is_known = |typed: &&String| {
            all.iter().any(|it| matches!(named_reference(it, typed), Ok(Some(_))))
        };
        if let Some(typed) = request.against.iter().find(|typed| !is_known(typed)) {
            return Err(say::unknown_solver(format!("{typed:?}")));
        }

        let had_searches = plan.searches() > 0;
        if let Some(commit) = &request.changed {
            plan.keep_changed(commit, context)?;
        }
        if let Some((index, count)) = request.shard {
            plan.keep_shard(index, count);
        }
        plan.entries.retain(|entry| !entry.targets.is_empty());
        plan.may_be_empty = had_searches && plan.entries.is_empty();
        Ok(plan)
    }

    pub fn searches(&self) -> usize {
        self.entries.iter().map(|entry| entry.targets.len()).sum()
    }

    /// `chosen` is the problem with the solvers that the user asked for.
    fn add(
        &mut self,
        request: &Request,
        chosen: &Problem,
        problem: Problem,
    ) -> Result<(), Message> {
        let mut against = Vec::new();
        for typed in &request.against {
            against.extend(named_reference(&problem, typed)?);
        }
        let mut targets = chosen.solvers.clone();
        targets.retain(|it| {
            it.origin != Origin::Builtin && !against.iter().any(|named| is_same(named, it))
        });
        let mut unjudged = chosen.unjudged.clone();
        if targets.is_empty() && unjudged.is_empty() {
            unjudged.push(Unjudged::problem(&problem.dir, plan_says::no_solver(&problem.dir)));
        } else if against.is_empty() && !request.against.is_empty() {
            targets.clear();
            unjudged.push(Unjudged::problem(&problem.dir, stress::no_named_reference()));
        }
        self.skips.extend(unjudged.into_iter().map(|it| it.into_skip(&problem.id)));
        let mut peers = problem.solvers.clone();
        let is_new = |it: &&Solver| !problem.solvers.iter().any(|own| is_same(own, it));
        peers.extend(targets.iter().filter(is_new).cloned());
        self.entries.push(Entry { problem, targets, against, peers });
        Ok(())
    }

    /// Keeps the solvers that a run with `--changed` would judge.
    fn keep_changed(&mut self, commit: &str, context: &RunContext) -> Result<(), Message> {
        let with_targets =
            |it: &Entry| Problem { solvers: it.targets.clone(), ..it.problem.clone() };
        let mut run =
            plan::Plan::new(self.entries.iter().map(with_targets).collect(), &Selection::default());
        let mut changes =
            plan::changes_since(commit, self.entries.iter().map(|it| it.problem.existing_dir()))?;
        schedule::add_dependents(context, &run, &mut changes)?;
        run.keep_affected(&changes);
        for Entry { problem, targets, .. } in &mut self.entries {
            let jobs: Vec<_> =
                run.jobs.iter().filter(|job| job.problem.dir == problem.dir).collect();
            // A run has no job for a problem without cases, which a search does not need.
            let is_touched = run.without_cases.iter().any(|it| it.dir == problem.dir);
            targets.retain(|target| {
                is_touched
                    || jobs.iter().any(|job| job.solver == *target)
                    || target.source.path().is_some_and(|path| changes.touches(path))
            });
        }
        self.skips.retain(|skip| skip.path.as_ref().is_some_and(|path| changes.touches(path)));
        Ok(())
    }

    fn keep_shard(&mut self, index: u32, count: u32) {
        let (ours, mut searches) = (plan::shard_range(self.searches(), index, count), 0..);
        for entry in &mut self.entries {
            entry.targets.retain(|_| searches.next().is_some_and(|search| ours.contains(&search)));
        }
        self.shard = Some((index, count));
        if index > 1 {
            self.skips.clear();
        }
    }
}

/// The one solver of one problem that the request is about, if it is about one.
fn single(request: &Request, found: &Found) -> Result<Option<Entry>, Message> {
    let ([path], [first, nested @ ..]) = (&request.paths[..], &found.problems[..]) else {
        return Ok(None);
    };
    // A problem that has others nested in it comes first, and is the one that is meant.
    let is_one_problem = nested.is_empty() || first.dir.components().eq(path.components());
    if !is_one_problem || request.changed.is_some() || request.shard.is_some() {
        return Ok(None);
    }
    let problem = whole(first, &request.paths)?;
    let mut against = Vec::new();
    for typed in &request.against {
        let solver = named_reference(&problem, typed)?;
        against.push(solver.ok_or_else(|| say::unknown_solver(format!("{typed:?}")))?);
    }
    let target = match &request.solvers[..] {
        [typed] if Batch::of(typed, &found.problems).is_none() => {
            discover::required_solver(&problem, typed)?
        }
        [] if path.is_file() && lang::name_of(&problem.project, path).is_some() => {
            discover::required_solver(&problem, &path.to_string_lossy())?
        }
        [] => {
            let references = match &against[..] {
                [] => Vec::from_iter(discover::reference(&problem)?),
                named => named.to_vec(),
            };
            let asked = if path.is_file() { &problem.solvers } else { &first.solvers };
            let mut others =
                asked.iter().filter(|it| !references.iter().any(|its| is_same(its, it)));
            let (Some(only), None) = (others.next(), others.next()) else { return Ok(None) };
            only.clone()
        }
        _ => return Ok(None),
    };
    if against.iter().any(|named| is_same(named, &target)) {
        return Err(cli::same_solver_twice(&target.id));
    }
    Ok(Some(Entry { peers: problem.solvers.clone(), problem, targets: vec![target], against }))
}

/// A path to a file or into a problem narrows the problem, and so would hide its references.
fn whole(problem: &Problem, paths: &[PathBuf]) -> Result<Problem, Message> {
    let real = |path: &Path| sys::real_path(path).unwrap_or_else(|_| sys::identity(path));
    if paths.iter().any(|path| real(&problem.dir).starts_with(real(path))) {
        return Ok(problem.clone());
    }
    let again = discover::find(std::slice::from_ref(&problem.dir))?.problems;
    let again = again.into_iter().find(|it| real(&it.dir) == real(&problem.dir));
    Ok(again.map_or_else(|| problem.clone(), |again| Problem { id: problem.id.clone(), ..again }))
}

/// What `--against` means for `problem`: a file, one of its solvers, or a built-in solver.
fn named_reference(problem: &Problem, typed: &str) -> Result<Option<Solver>, Message> {
    let is_own = problem.solvers.iter().any(|solver| *solver.id == *typed);
    if is_own || solvers::find(typed).is_none() {
        return discover::named_solver(problem, typed);
    }
    let source = Source::Builtin(typed.into());
    Ok(Some(Solver {
        id: typed.into(),
        source,
        expectation: Default::default(),
        origin: Origin::Named,
    }))
}
