//! One run of a plan, as each of its threads sees it.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use rayon::prelude::*;

use super::ordered_results::OrderedResults;
use super::pass_cache::{self, PassCache};
use super::queue::{BuiltJob, Queue};
use super::step::{Position, Step};
use super::{Options, awards};
use crate::build::BuildError;
use crate::judge::{Judge, LoadedCase, Outcome, Program, RunContext};
use crate::model::{
    CaseReport, Limits, Origin, Progress, Skip, SolverInfo, Summary, Usage, Verdict, Warning,
};
use crate::plan::{Job, Plan};

/// A solver with more cases gets a runtime of its own, which imports its modules once for them all.
const MOST_CASES_IN_SHARED_RUNTIME: usize = 10;

pub struct Session<'a> {
    options: &'a Options,
    context: &'a RunContext,
    queue: Queue<'a>,
    has_many_solvers: bool,
    results: Mutex<OrderedResults<'a>>,
    /// The key is the problem's id. There are none without `--cached`.
    passes: HashMap<&'a str, PassCache>,
}

impl<'a> Session<'a> {
    pub fn new(
        plan: &'a Plan,
        options: &'a Options,
        context: &'a RunContext,
        results: OrderedResults<'a>,
    ) -> Self {
        Self {
            options,
            context,
            queue: Queue::new(&plan.jobs),
            has_many_solvers: plan.jobs.len() > 1,
            results: Mutex::new(results),
            passes: if options.cached { load_passes(plan, context) } else { HashMap::new() },
        }
    }

    pub fn work(&self) {
        while let Some(built) = self.queue.next(|index, job| self.build(index, job)) {
            self.run(&built);
        }
    }

    pub fn finish(self) -> io::Result<Summary> {
        self.passes.into_par_iter().for_each(|(_, passes)| passes.save(self.context));
        self.results.into_inner().finish()
    }

    /// Builds the solver, and reports its cached passes. Returns `None` where no case is left to
    /// run.
    fn build(&self, index: usize, job: &'a Job) -> Option<BuiltJob<'a>> {
        let position = Position { job: index, step: 0 };
        if !self.results().wants(position) {
            return None;
        }
        let recalled = self.passes(job).and_then(|passes| passes.recall(self.context, job));
        // Where a pass counts as a failure, `--fail-fast` must be able to stop at each case.
        if let Some(recalled) = recalled.as_ref().filter(|it| !it.usages.contains(&None))
            && job.solver.expectation.allows(Verdict::Ac)
        {
            let usages = recalled.usages.iter().flatten().copied().collect();
            let step = Step::AllCached(solver_info(job, recalled.limits), usages);
            self.results().add(position, step);
            return None;
        }

        let file = job.solver.source.path().unwrap_or(&job.problem.dir);
        let on_compile = || self.results().progress(Progress::Building(file.into()));
        let built =
            Program::of_solver(self.context, &job.problem, &job.solver, job.limits, &on_compile);
        let program = built.map_err(|error| self.report_no_build(position, job, error)).ok()?;
        let cached = recalled.as_ref().map_or(&[][..], |recalled| &recalled.usages);
        let warning = program.warning.clone().map(|message| Warning { path: file.into(), message });
        let solver_info = self.report_start(index, job, program.limits, cached, warning);

        let has_to_run = |&case: &usize| cached.get(case).is_none_or(Option::is_none);
        let mut cases: Vec<usize> = (0..job.len()).filter(has_to_run).collect();
        if let Some(history) = &self.options.history {
            history.longest_first(job, &mut cases);
        }
        // The solver may have been saved while it was being built.
        // A pass that is recalled would lose its warning.
        let caches_passes = recalled.filter(|_| program.warning.is_none()).is_some_and(|before| {
            pass_cache::identify(self.context, job)
                .is_some_and(|(now, _)| now == before.fingerprint)
        });
        Some(BuiltJob { index, job, solver_info, program, cases, caches_passes, claimed: 0.into() })
    }

    /// `cached` has an item for each case, which is `Some` where a pass is remembered.
    fn report_start(
        &self,
        index: usize,
        job: &Job,
        limits: Limits,
        cached: &[Option<Usage>],
        warning: Option<Warning>,
    ) -> Arc<SolverInfo> {
        let solver_info = solver_info(job, limits);
        let mut results = self.results();
        results
            .add(Position { job: index, step: 0 }, Step::Built(Arc::clone(&solver_info), warning));
        for (case, usage) in cached.iter().enumerate() {
            let &Some(usage) = usage else { continue };
            let step = Step::Judged(CaseReport::cached_pass(&solver_info, job.case(case), usage));
            results.add(Position { job: index, step: case + 1 }, step);
        }
        solver_info
    }

    fn report_no_build(&self, position: Position, job: &Job, error: BuildError) {
        let step = match error {
            BuildError::Cancelled => return,
            BuildError::Missing(reason) => {
                let fatal = self.options.strict
                    || matches!(job.solver.origin, Origin::Named | Origin::Batch(_));
                Step::Skipped(Skip {
                    problem: Arc::clone(&job.problem.id),
                    solver: Some(Arc::clone(&job.solver.id)),
                    author: job.solver.origin.author(),
                    path: job.solver.source.path().map(Into::into),
                    reason,
                    fatal,
                })
            }
            other => {
                let outcome =
                    Outcome::of_build_error_with(other, self.context.run_options.excerpt_end());
                Step::BuildFailed(outcome.into_report(&solver_info(job, job.limits), None))
            }
        };
        self.results().add(position, step);
    }

    fn run(&self, built: &BuiltJob<'_>) {
        let BuiltJob { job, solver_info, program, .. } = built;
        let mut judge = Judge::new(self.context, &job.problem, program);
        if self.has_many_solvers && built.cases.len() <= MOST_CASES_IN_SHARED_RUNTIME {
            judge.share_runtime();
        }
        while let Some(index) = built.claim() {
            let position = Position { job: built.index, step: index + 1 };
            if !self.results().wants(position) {
                continue;
            }
            let case = job.case(index);
            let outcome = match LoadedCase::open(case, &job.problem.settings) {
                Ok(mut loaded) => judge.judge_repeatedly(&mut loaded),
                Err(error) => Some(Outcome::judge_error(error)),
            };
            let Some(outcome) = outcome else { continue };
            let outcome = awards::apply(outcome, job, index);
            // A remembered pass has no score of its own, so a case that got one always runs.
            let is_plain_pass = outcome.verdict == Verdict::Ac && outcome.award.is_none();
            if let Some(passes) = self.passes(job).filter(|_| built.caches_passes && is_plain_pass)
            {
                passes.record(job, index, outcome.usage);
            }
            self.results()
                .add(position, Step::Judged(outcome.into_report(solver_info, Some(case))));
        }
        judge.release();
    }

    fn passes(&self, job: &Job) -> Option<&PassCache> {
        self.passes.get(&*job.problem.id)
    }

    fn results(&self) -> MutexGuard<'_, OrderedResults<'a>> {
        self.results.lock()
    }
}

/// This comes before the jobs, since the solvers of one problem would otherwise wait for each other.
fn load_passes<'a>(plan: &'a Plan, context: &RunContext) -> HashMap<&'a str, PassCache> {
    let problems: Vec<_> = plan.by_problem().map(|(_, job)| &*job.problem).collect();
    let wanted = problems.into_par_iter().filter(|_| !context.cancel.is_set());
    wanted.map(|problem| (&*problem.id, PassCache::load(context, problem))).collect()
}

fn solver_info(job: &Job, limits: Limits) -> Arc<SolverInfo> {
    Arc::new(SolverInfo::new(&job.problem, &job.solver, limits))
}
