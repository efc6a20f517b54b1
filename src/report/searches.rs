//! The parts of a report on several searches that `banrye stress` and `banrye merge` both write.

use std::time::Duration;

use serde_json::{Value, json};

use super::human::summary::skip_lines;
use super::json::{Coded, SCHEMA};
use super::style::{YELLOW, line, paint, paint_status};
use super::{Options, status_name};
use crate::message::{Message, stress};
use crate::model::{Skip, Status};
use crate::text::display::duration;

/// How many searches have ended in each way.
#[derive(Clone, Copy, Default)]
pub struct SearchCounts {
    pub searched: usize,
    pub refuted: usize,
    /// The refuted solvers whose folder says that they fail.
    pub expected: usize,
    pub undecided: usize,
}

/// What is said of all searches together.
pub struct SearchSummary<'a> {
    pub status: Status,
    pub counts: SearchCounts,
    pub skips: &'a [Skip],
    pub elapsed: Duration,
    /// This is `None` where merged reports had different seeds.
    pub seed: Option<u64>,
    /// A shard has its index and the number of shards here.
    pub shard: Option<(u32, u32)>,
}

impl SearchSummary<'_> {
    /// The skips, and then a line with the totals.
    pub fn text(&self, options: &Options) -> String {
        let SearchCounts { searched, refuted, expected, undecided } = self.counts;
        let mut counts = vec![stress::solvers_searched(searched), stress::solvers_refuted(refuted)];
        counts.extend((expected > 0).then(|| stress::refuted_as_expected(expected)));
        counts.extend((undecided > 0).then(|| stress::solvers_undecided(undecided)));
        counts.extend((!self.skips.is_empty()).then(|| stress::not_searched(self.skips.len())));
        counts.extend(self.seed.map(|seed| stress::time_and_seed(duration(self.elapsed), seed)));
        let word = match self.status {
            Status::Ok if undecided > 0 => undecided_label(options),
            status => paint_status(status, &line(&status_name(status), options.locale)),
        };
        let skips = skip_lines(self.skips, options);
        let gap = if skips.is_empty() { "" } else { "\n" };
        format!("{skips}{gap}{word}  {}\n", line(&Message::join(counts, ", "), options.locale))
    }

    /// The whole JSON report, around that of each search.
    pub fn json<'v>(&self, searches: impl IntoIterator<Item = &'v Value>) -> Value {
        let skipped = self.skips.iter().map(|skip| Coded::new(skip, &skip.reason));
        json!({
            "schema": SCHEMA,
            "ok": self.status == Status::Ok,
            "seed": self.seed,
            "elapsed_ms": self.elapsed.as_millis() as u64,
            "shard": self.shard.map(|(index, count)| json!({"index": index, "count": count})),
            "searches": Vec::from_iter(searches),
            "skipped": Vec::from_iter(skipped),
        })
    }
}

pub fn undecided_label(options: &Options) -> String {
    paint(YELLOW.bold(), &line(&stress::undecided(), options.locale))
}
