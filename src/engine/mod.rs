//! Joins the stages, and tells a reporter what happens.

mod aide;
mod audit;
mod checkup;
mod court;
mod denial;
mod each;
mod fence;
mod generator;
mod hearing;
mod interaction;
mod judge;
mod program;
mod queue;
mod referee;
mod ruling;
mod screen;
mod sequence;
mod shelf;
mod trial;

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

pub use audit::{Audit, argument_count};
pub use checkup::{Checkup, Health};
pub use court::{Court, Manner};
pub use generator::Generator;
pub use judge::Judge;
pub use program::{Program, named_solver, reference};
use queue::{Open, Queue, Task};
pub use ruling::{Ruling, Trouble};
pub use screen::{Answer, Input, Screen};
use sequence::{Position, Sequence, Step};
pub use shelf::{problem_at, shelf};
pub use trial::Trial;

use crate::build::BuildError;
use crate::discover::{self, DiscoverError, Found};
use crate::model::{Entrant, Origin, Progress, Skip, Summary, Warning};
use crate::plan::{Job, Plan};
use crate::report::Reporter;
use crate::store::StoreError;

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub fail_fast: bool,
    /// Whether whatever is skipped fails the run.
    pub strict: bool,
    /// How this program is called, for the command that repeats a failure.
    pub program: Vec<String>,
    /// The flags that this command needs too.
    pub flags: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Discover(#[from] DiscoverError),
    #[error(
        "there is no solver {0:?}: it is neither a file nor the name of one; `banrye list` shows the names"
    )]
    NoSuchSolver(String),
    #[error("the reference {name:?} is neither a file in {} nor a solver; correct it in problem.toml", dir.display())]
    NoReference { name: String, dir: PathBuf },
    #[error("{name} cannot be built: {cause}")]
    Build { name: Arc<str>, cause: BuildError },
    #[error("{} is a file; name a problem's folder", .0.display())]
    NotAFolder(PathBuf),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot start threads: {0}; ask for fewer with -j")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("cannot write the report: {0}")]
    Report(#[from] io::Error),
}

/// Puts the solvers that the user named in place of those that matched.
pub fn use_named_solvers(found: &mut Found, named: &[String]) -> Result<(), Error> {
    if named.is_empty() {
        return Ok(());
    }
    let mut is_used = vec![found.problems.is_empty(); named.len()];
    for problem in &mut found.problems {
        let mut solvers = Vec::new();
        for (typed, is_used) in named.iter().zip(&mut is_used) {
            if let Some(solver) = discover::named_solver(problem, typed)? {
                *is_used = true;
                solvers.extend((!solvers.contains(&solver)).then_some(solver));
            }
        }
        problem.solvers = solvers;
    }
    found.problems.retain(|problem| !problem.solvers.is_empty());
    match is_used.iter().position(|&is_used| !is_used) {
        Some(unused) => Err(Error::NoSuchSolver(named[unused].clone())),
        None => Ok(()),
    }
}

/// Judges every pair of `plan`. A run that is cancelled ends with the results so far.
pub fn judge(
    plan: &Plan,
    mut warnings: Vec<Warning>,
    options: &Options,
    reporter: &mut dyn Reporter,
    court: &Court,
) -> Result<Summary, Error> {
    let pool = court.pool(plan.pairs())?;
    pool.install(|| warnings.par_extend(illegal_cases(plan)));
    let session = Session {
        options,
        court,
        queue: Queue::new(&plan.jobs),
        sequence: Mutex::new(Sequence::start(plan, warnings, options, reporter, &court.cancel)),
    };
    pool.broadcast(|_| session.work());
    Ok(session.sequence.into_inner().unwrap_or_else(PoisonError::into_inner).finish()?)
}

fn illegal_cases(plan: &Plan) -> impl ParallelIterator<Item = Warning> {
    plan.by_problem().collect::<Vec<_>>().into_par_iter().flat_map(|(_, widest)| {
        let audit = Audit::of(&widest.problem);
        let cases = if audit.is_some() { widest.len() } else { 0 };
        (0..cases)
            .into_par_iter()
            .filter_map(move |index| audit.as_ref()?.warning(&widest.case(index).input))
    })
}

struct Session<'a> {
    options: &'a Options,
    court: &'a Court,
    queue: Queue<'a>,
    sequence: Mutex<Sequence<'a>>,
}

impl<'a> Session<'a> {
    fn work(&self) {
        while let Some(task) = self.queue.next() {
            let open = match task {
                Task::Build(index, job) => self.queue.built(self.build(index, job)),
                Task::Help(open) => Some(open),
            };
            if let Some(open) = open {
                self.run(&open);
            }
        }
    }

    fn build(&self, index: usize, job: &'a Job) -> Option<Open<'a>> {
        let position = Position { job: index, step: 0 };
        if !self.sequence().wants(position) {
            return None;
        }
        let Job { problem, solver, .. } = job;
        let on_compile = || {
            self.sequence()
                .progress(Progress::Building(solver.source.path().unwrap_or(&problem.dir).into()))
        };
        let built = self.court.build_solver(problem, solver, job.limits, &on_compile);
        let entrant = Arc::new(Entrant {
            problem: Arc::clone(&problem.id),
            title: problem.settings.title.clone(),
            solver: Arc::clone(&solver.id),
            path: solver.source.path().map(Into::into),
            expectation: solver.expectation,
            limits: built.as_ref().map_or(job.limits, |program| program.limits),
        });
        let refused = |ruling: Ruling| Step::Refused(ruling.into_judgement(&entrant, None));
        let (step, program) = match built {
            Ok(program) => (Step::Built(Arc::clone(&entrant)), Some(program)),
            Err(BuildError::Cancelled) => return None,
            Err(BuildError::Compile(words)) => (refused(Ruling::compile_error(&words)), None),
            Err(BuildError::Machine(message)) => (refused(Ruling::judge_error(message)), None),
            Err(BuildError::Missing(reason)) => {
                let fatal = self.options.strict || solver.origin == Origin::Named;
                let (problem, solver) = (Arc::clone(&problem.id), Some(Arc::clone(&solver.id)));
                (Step::Skipped(Skip { problem, solver, reason, fatal }), None)
            }
        };
        self.sequence().add(position, step);
        program.map(|program| Open::new(index, job, entrant, program))
    }

    fn run(&self, open: &Open<'_>) {
        let settings = &open.job.problem.settings;
        let mut judge = Judge::new(self.court, &open.job.problem, &open.program);
        while let Some(index) = open.claim() {
            let position = Position { job: open.index, step: index + 1 };
            if !self.sequence().wants(position) {
                continue;
            }
            let case = open.job.case(index);
            let ruling = match Trial::open(case, settings) {
                Ok(mut trial) => judge.judge(&mut trial),
                Err(error) => Some(Ruling::judge_error(error.to_string())),
            };
            if let Some(ruling) = ruling {
                self.sequence()
                    .add(position, Step::Judged(ruling.into_judgement(&open.entrant, Some(case))));
            }
        }
    }

    fn sequence(&self) -> MutexGuard<'_, Sequence<'a>> {
        self.sequence.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
