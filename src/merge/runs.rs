//! Joins the reports of runs, such as the shards of one, as if they were one run.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::ensure_each_shard_once;
use crate::message::{Message, report};
use crate::model::{CaseReport, Event, Skip, SolverInfo, SolverReport, Status, Summary};
use crate::report::{Reporter, Stored};
use crate::schedule::Scorer;

/// Reports that belong together, in their order.
pub struct Runs {
    reports: Vec<Stored>,
}

impl Runs {
    pub(super) fn new(mut reports: Vec<(&Path, Stored)>) -> Result<Self, Message> {
        reports.sort_by_key(|(_, report)| report.shard.as_ref().map(|shard| shard.index));
        ensure_one_run(&reports)?;
        ensure_no_repeats(&reports)?;
        Ok(Self { reports: reports.into_iter().map(|(_, report)| report).collect() })
    }

    /// Sends the events of the joined run to `reporter`. With `strict`, every skip fails the merged run.
    pub fn replay(self, reporter: &mut dyn Reporter, strict: bool) -> std::io::Result<Summary> {
        let mut scorer = Scorer::new(reporter);
        scorer.emit(Event::Started {
            cases: self.reports.iter().map(|report| report.results.len()).sum(),
            shard: None,
        });
        let mut solvers: Vec<(SolverReport, Vec<CaseReport>)> = Vec::new();
        let mut places = HashMap::new();
        let key = |info: &SolverInfo| (Arc::clone(&info.problem), Arc::clone(&info.solver));
        // Every shard repeats the warnings and the skips. They are compared by their English text,
        // which a report without codes has too.
        let mut seen = HashSet::new();
        let (mut elapsed, mut may_be_empty) = (Default::default(), true);
        for report in self.reports {
            // Shards run side by side, so the whole takes as long as the slowest.
            elapsed = report.summary.elapsed.max(elapsed);
            may_be_empty &= report.summary.status == Status::Ok;
            scorer.summary.not_run += report.summary.not_run;
            scorer.summary.rerun = scorer.summary.rerun.take().or(report.summary.rerun);
            scorer.summary.debug = scorer.summary.debug.take().or(report.summary.debug);
            scorer.summary.profile = scorer.summary.profile.take().or(report.summary.profile);
            if report.summary.status == Status::Interrupted {
                scorer.worsen(Status::Interrupted);
            }
            for warning in report.warnings {
                if seen.insert(warning.message.to_string()) {
                    scorer.emit(Event::Warning(warning));
                }
            }
            for skip in report.skipped {
                if seen.insert(serde_json::to_string(&skip)?) {
                    scorer.skip(Skip { fatal: skip.fatal || strict, ..skip });
                }
            }
            for part in report.solvers {
                let place = *places.entry(key(&part.solver_info)).or_insert(solvers.len());
                let Some((whole, _)) = solvers.get_mut(place) else {
                    solvers.push((part, Vec::new()));
                    continue;
                };
                for (sum, group) in whole.groups.iter_mut().zip(&part.groups) {
                    sum.merge(group);
                }
            }
            for result in report.results {
                let (_, results) = &mut solvers[places[&key(&result.solver_info)]];
                // Each shard that needed the solver has its compile error, which is kept once.
                if result.case.is_some() || results.iter().all(|earlier| earlier.case.is_some()) {
                    results.push(result);
                }
            }
        }
        for (SolverReport { solver_info, cases, groups, .. }, results) in solvers {
            scorer.open(solver_info);
            results.into_iter().for_each(|result| scorer.judged(result));
            scorer.close(cases, groups);
        }
        scorer.finish(elapsed, may_be_empty)
    }
}

/// Refuses a report in which a solver has more results than its problem has cases.
pub(super) fn within_cases(report: Stored) -> Result<Stored, Message> {
    let mut counts = HashMap::<_, usize>::new();
    for CaseReport { solver_info, .. } in
        report.results.iter().filter(|result| result.case.is_some())
    {
        *counts.entry((&solver_info.problem, &solver_info.solver)).or_default() += 1;
    }
    for SolverReport { solver_info, cases, .. } in &report.solvers {
        let (problem, solver) = (&solver_info.problem, &solver_info.solver);
        if let (Some(count), Some(cases)) = (counts.get(&(problem, solver)), cases)
            && count > cases
        {
            return Err(report::too_many_results(solver, problem, count, cases));
        }
    }
    Ok(report)
}

/// Either none is a shard, or they are all the shards of one run.
fn ensure_one_run(reports: &[(&Path, Stored)]) -> Result<(), Message> {
    let Some((first_name, first)) = reports.first() else { return Ok(()) };
    let run =
        |report: &Stored| report.shard.as_ref().map(|shard| (shard.count, shard.plan.clone()));
    if let Some((name, _)) = reports.iter().find(|(_, report)| run(report) != run(first)) {
        return Err(report::different_runs(first_name, name));
    }
    let index = |report: &Stored| report.shard.as_ref().map(|shard| shard.index);
    let indices = reports.iter().filter_map(|(name, report)| Some((*name, index(report)?)));
    run(first).map_or(Ok(()), |(count, _)| ensure_each_shard_once(indices.collect(), count))
}

fn ensure_no_repeats(reports: &[(&Path, Stored)]) -> Result<(), Message> {
    let mut seen = HashSet::new();
    for (name, report) in reports {
        for CaseReport { solver_info, case, .. } in
            report.results.iter().filter(|result| result.case.is_some())
        {
            let (problem, solver) = (&solver_info.problem, &solver_info.solver);
            if !seen.insert((problem, solver, case)) {
                return Err(report::repeated_result(name, solver, problem));
            }
        }
    }
    Ok(())
}
