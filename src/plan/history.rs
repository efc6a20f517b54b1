//! What earlier runs have shown: which pairs failed, and which were slow.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Job, Plan};
use crate::model::{Event, SolverInfo, SolverOutcome};

/// A case that takes fewer milliseconds is not recorded as slow.
const SLOW_MS: u128 = 16;
/// Only so many cases start ahead of their turn, since their results wait in memory until it comes.
const MOST_AHEAD: usize = 1000;

/// Only the pairs that failed or were slow have a mark, which is found by solver and then by case.
/// An empty case id stands for the solver as a whole.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct History {
    marks: BTreeMap<String, BTreeMap<Arc<str>, Mark>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Mark {
    has_failed: bool,
    /// This grows by one each time the CPU time doubles, so noise seldom changes it.
    slowness: u32,
}

/// A solver's key, which is the same however the user has named the problem and the solver.
fn key(job: &Job) -> String {
    let place = |path: &Path| crate::sys::place(path).to_string_lossy().into_owned();
    let solver = job.solver.source.path().map_or_else(|| job.solver.id.to_string(), place);
    format!("{}\0{solver}", place(&job.problem.dir))
}

impl History {
    /// Returns a listener that records the events of a run of `plan` in this history.
    pub fn follow(&mut self, plan: &Plan) -> impl FnMut(&Event) + Send {
        let jobs: HashMap<_, _> =
            plan.jobs.iter().map(|job| ((&job.problem.id, &job.solver.id), job)).collect();
        let mut current = String::new();
        move |event| {
            let key_of = |solver_info: &SolverInfo| {
                jobs.get(&(&solver_info.problem, &solver_info.solver)).map(|job| key(job))
            };
            let (case, mark) = match event {
                Event::SolverStarted(solver_info) => {
                    current = key_of(solver_info).unwrap_or_default();
                    (None, Mark::default())
                }
                Event::Judged(case_report) => {
                    let slowness = (case_report.usage.cpu.as_millis() * 2 / SLOW_MS)
                        .checked_ilog2()
                        .unwrap_or(0);
                    (
                        case_report.case.as_ref(),
                        Mark { has_failed: !case_report.is_expected(), slowness },
                    )
                }
                Event::SolverFinished(solver_report)
                    if solver_report.outcome == SolverOutcome::NeverFailed =>
                {
                    (None, Mark { has_failed: true, slowness: 0 })
                }
                _ => return,
            };
            if mark != Mark::default() {
                self.marks
                    .entry(current.clone())
                    .or_default()
                    .insert(case.cloned().unwrap_or_default(), mark);
            } else if let Some(marks) = self.marks.get_mut(&current) {
                marks.remove(case.map_or("", |case| case));
                if marks.is_empty() {
                    self.marks.remove(&current);
                }
            }
        }
    }

    /// Tells whether a case of `job`, or with an empty id the job itself, failed.
    fn failures(&self, job: &Job) -> impl Fn(&str) -> bool + use<'_> {
        let marks = self.marks.get(&key(job));
        move |case| marks.and_then(|marks| marks.get(case)).is_some_and(|mark| mark.has_failed)
    }

    /// Sorts indices of `job`'s cases so that the longest start first, and no core waits for them
    /// at the end. Where no time is known, the largest input is taken for the longest.
    pub fn longest_first(&self, job: &Job, cases: &mut [usize]) {
        if cases.len() < 2 {
            return;
        }
        let marks = self.marks.get(&key(job));
        cases.sort_by_cached_key(|&index| {
            let case = job.case(index);
            let slowness =
                marks.and_then(|marks| marks.get(&case.id)).map_or(0, |mark| mark.slowness);
            std::cmp::Reverse((slowness, case.input.metadata().map_or(0, |file| file.len())))
        });
        if let Some(others) = cases.get_mut(MOST_AHEAD..) {
            others.sort_unstable();
        }
    }
}

impl Plan {
    pub fn keep_failed(&mut self, history: &History) {
        self.jobs.retain_mut(|job| {
            let has_failed = history.failures(job);
            job.cases.retain(|&index| {
                has_failed("") || has_failed(&job.problem.cases[index as usize].id)
            });
            job.len() > 0
        });
        self.without_solver.clear();
        self.without_cases.clear();
        self.skips.clear();
    }

    /// Moves the failures to the front of their solvers, and those to the front of the plan.
    pub fn put_failures_first(&mut self, history: &History) {
        for job in &mut self.jobs {
            let has_failed = history.failures(job);
            job.cases.sort_by_key(|&index| !has_failed(&job.problem.cases[index as usize].id));
        }
        let has_passed = |job: &Job| !["", &job.case(0).id].into_iter().any(history.failures(job));
        let mut by_problem: Vec<_> = self.by_problem().map(|(jobs, _)| jobs.to_vec()).collect();
        by_problem.iter_mut().for_each(|jobs| jobs.sort_by_cached_key(has_passed));
        by_problem.sort_by_cached_key(|jobs| has_passed(&jobs[0]));
        self.jobs = by_problem.concat();
    }
}
