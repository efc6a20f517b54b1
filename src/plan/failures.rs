//! The pairs that failed when they were last judged.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Job, Plan};
use crate::model::{Entrant, Event, Outcome};

/// For each solver, the ids of the cases. An empty id stands for the solver as a whole.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Failures(BTreeMap<String, BTreeSet<Arc<str>>>);

/// The same however the user has named the problem and the solver.
fn key(job: &Job) -> String {
    let place =
        |path: &Path| std::path::absolute(path).unwrap_or_default().to_string_lossy().into_owned();
    let solver = job.solver.source.path().map_or_else(|| job.solver.id.to_string(), place);
    format!("{}\0{solver}", place(&job.problem.dir).trim_end_matches('/'))
}

impl Failures {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What keeps this up to date with the events of a run of `plan`.
    pub fn follow(&mut self, plan: &Plan) -> impl FnMut(&Event) + Send {
        let jobs: HashMap<_, _> =
            plan.jobs.iter().map(|job| ((&job.problem.id, &job.solver.id), job)).collect();
        let mut note = move |entrant: &Entrant, case: Option<&Arc<str>>, has_failed: bool| {
            if !has_failed && self.is_empty() {
                return;
            }
            let Some(key) = jobs.get(&(&entrant.problem, &entrant.solver)).map(|job| key(job))
            else {
                return;
            };
            let (cases, case) =
                (self.0.entry(key.clone()).or_default(), case.cloned().unwrap_or_default());
            _ = if has_failed { cases.insert(case) } else { cases.remove(&case) };
            if cases.is_empty() {
                self.0.remove(&key);
            }
        };
        move |event| match event {
            Event::SolverStarted(entrant) => note(entrant, None, false),
            Event::Judged(judgement) => {
                note(&judgement.entrant, judgement.case.as_ref(), !judgement.is_expected())
            }
            Event::SolverFinished(standing) if standing.outcome == Outcome::NeverFailed => {
                note(&standing.entrant, None, true)
            }
            _ => {}
        }
    }
}

impl Plan {
    pub fn keep_failed(&mut self, failures: &Failures) {
        self.jobs.retain_mut(|job| {
            let Some(failed) = failures.0.get(&key(job)) else { return false };
            job.cases.retain(|&index| {
                failed.contains("") || failed.contains(&job.problem.cases[index as usize].id)
            });
            job.len() > 0
        });
        self.without_solver.clear();
        self.without_cases.clear();
    }

    /// Moves the failures to the front of their solvers, and those to the front of the plan.
    pub fn put_first(&mut self, failures: &Failures) {
        for job in &mut self.jobs {
            if let Some(failed) = failures.0.get(&key(job)) {
                job.cases
                    .sort_by_key(|&index| !failed.contains(&job.problem.cases[index as usize].id));
            }
        }
        let has_passed = |job: &Job| !failures.0.contains_key(&key(job));
        let mut by_problem: Vec<_> = self.by_problem().map(|(jobs, _)| jobs.to_vec()).collect();
        by_problem.iter_mut().for_each(|jobs| jobs.sort_by_cached_key(has_passed));
        by_problem.sort_by_cached_key(|jobs| has_passed(&jobs[0]));
        self.jobs = by_problem.concat();
    }
}
