//! Joins the reports of `banrye stress`, such as those of its shards.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use super::ensure_each_shard_once;
use crate::message::{Message, report};
use crate::model::{Skip, Status};
use crate::report::style::{BOLD, RED, line, paint};
use crate::report::{
    Format, Options, SearchCounts, SearchOutcome, SearchSummary, StoredSearch, StoredSearches,
    failure_block, title, undecided_label, verdict_name,
};

pub struct Searches {
    searches: Vec<StoredSearch>,
    skips: Vec<Skip>,
    /// The seed, if all reports have the same one.
    seed: Option<u64>,
    elapsed: Duration,
    pub status: Status,
}

impl Searches {
    /// The other formats need more than the JSON of a search holds, such as each solver's file.
    pub const FORMATS: [Format; 2] = [Format::Human, Format::Json];

    pub(super) fn new(reports: Vec<(&Path, StoredSearches)>) -> Result<Self, Message> {
        ensure_one_search(&reports)?;
        let mut whole = Self {
            searches: Vec::new(),
            skips: Vec::new(),
            seed: reports.first().and_then(|(_, report)| report.seed),
            elapsed: Duration::ZERO,
            status: Status::Ok,
        };
        let (mut searched, mut skipped) = (HashSet::new(), HashSet::new());
        for (path, part) in reports {
            whole.status = whole.status.max(part.status());
            whole.seed = whole.seed.filter(|&seed| part.seed == Some(seed));
            // Shards run side by side, so the whole takes as long as the slowest.
            whole.elapsed = whole.elapsed.max(part.elapsed);
            for search in part.searches {
                if !searched.insert((search.problem.clone(), search.solver.clone())) {
                    return Err(report::repeated_result(path, &search.solver, &search.problem));
                }
                whole.searches.push(search);
            }
            // A problem that cannot be searched is named by each shard that has a solver of it.
            for skip in part.skipped {
                let key = (skip.problem.clone(), skip.solver.clone(), skip.reason.to_string());
                if skipped.insert(key) {
                    whole.skips.push(skip);
                }
            }
        }
        Ok(whole)
    }

    pub fn fail_on_skips(&mut self) {
        for skip in &mut self.skips {
            skip.fatal = true;
            self.status = self.status.max(Status::Error);
        }
    }

    /// The report that one search of the whole tree would have given.
    pub fn json(&self) -> Value {
        self.summary().json(self.searches.iter().map(|search| &search.json))
    }

    /// The counterexamples, the undecided searches and the skips, and then the totals.
    pub fn text(&self, options: &Options) -> String {
        let text: String = self.searches.iter().map(|it| search_text(it, options)).collect();
        text + &self.summary().text(options)
    }

    fn summary(&self) -> SearchSummary<'_> {
        let mut counts = SearchCounts { searched: self.searches.len(), ..SearchCounts::default() };
        for search in &self.searches {
            match search.outcome {
                SearchOutcome::Clean => {}
                SearchOutcome::Refuted { .. } => counts.refuted += 1,
                SearchOutcome::Undecided { .. } => counts.undecided += 1,
            }
        }
        let &Self { status, elapsed, seed, .. } = self;
        SearchSummary { status, counts, skips: &self.skips, elapsed, seed, shard: None }
    }
}

/// Either none is a shard, or they are all the shards of one search.
fn ensure_one_search(reports: &[(&Path, StoredSearches)]) -> Result<(), Message> {
    let Some((first_name, first)) = reports.first() else { return Ok(()) };
    let count = |report: &StoredSearches| report.shard.map(|(_, count)| count);
    if let Some((name, _)) = reports.iter().find(|(_, report)| count(report) != count(first)) {
        return Err(report::different_runs(first_name, name));
    }
    let indices = reports.iter().filter_map(|(name, report)| Some((*name, report.shard?.0)));
    count(first).map_or(Ok(()), |count| ensure_each_shard_once(indices.collect(), count))
}

fn search_text(search: &StoredSearch, options: &Options) -> String {
    let (label, message, failure) = match &search.outcome {
        SearchOutcome::Clean => return String::new(),
        SearchOutcome::Refuted { verdict, message, failure } => {
            (paint(RED.bold(), &line(&verdict_name(*verdict), options.locale)), message, failure)
        }
        SearchOutcome::Undecided { message, failure, .. } => {
            (undecided_label(options), message, failure)
        }
    };
    let title = paint(BOLD, &title(&search.problem, Some(&search.solver)));
    format!("{label}  {title}\n{}\n", failure_block(message, failure, options))
}
