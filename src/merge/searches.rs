//! Joins the reports of `banrye stress`, such as those of its shards.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::ensure_each_shard_once;
use crate::message::{Message, report, stress};
use crate::model::{Skip, Status};
use crate::report::style::{BOLD, RED, YELLOW, line, paint, paint_status};
use crate::report::{
    Coded, Format, Options, SearchOutcome, StoredSearch, StoredSearches, failure_block, skip_lines,
    status_name, title, verdict_name,
};
use crate::text::display::duration;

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
        let skipped = self.skips.iter().map(|skip| Coded::new(skip, &skip.reason));
        json!({
            "schema": 1,
            "ok": self.status == Status::Ok,
            "seed": self.seed,
            "elapsed_ms": self.elapsed.as_millis() as u64,
            "shard": null,
            "searches": Vec::from_iter(self.searches.iter().map(|search| &search.json)),
            "skipped": Vec::from_iter(skipped),
        })
    }

    /// The counterexamples, the undecided searches and the skips, and then the totals.
    pub fn text(&self, options: &Options) -> String {
        let mut text: String = self.searches.iter().map(|it| search_text(it, options)).collect();
        if !self.skips.is_empty() {
            text += &(skip_lines(&self.skips, options) + "\n");
        }
        text + &self.totals(options)
    }

    fn totals(&self, options: &Options) -> String {
        let (mut refuted, mut undecided) = (0_usize, 0_usize);
        for search in &self.searches {
            match search.outcome {
                SearchOutcome::Clean => {}
                SearchOutcome::Refuted { .. } => refuted += 1,
                SearchOutcome::Undecided { .. } => undecided += 1,
            }
        }
        let mut counts =
            vec![stress::solvers_searched(self.searches.len()), stress::solvers_refuted(refuted)];
        counts.extend((undecided > 0).then(|| stress::solvers_undecided(undecided)));
        counts.extend((!self.skips.is_empty()).then(|| stress::not_searched(self.skips.len())));
        counts.extend(self.seed.map(|seed| stress::time_and_seed(duration(self.elapsed), seed)));
        let word = match self.status {
            Status::Ok if undecided > 0 => undecided_label(options),
            status => paint_status(status, &line(&status_name(status), options.locale)),
        };
        format!("{word}  {}\n", line(&Message::join(counts, ", "), options.locale))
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

fn undecided_label(options: &Options) -> String {
    paint(YELLOW.bold(), &line(&stress::undecided(), options.locale))
}
