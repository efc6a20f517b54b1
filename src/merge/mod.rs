//! Joins JSON reports, which are either all of runs or all of searches.

mod runs;
mod searches;

use std::path::{Path, PathBuf};

pub use runs::Runs;
pub use searches::Searches;

use crate::message::{Message, report};
use crate::report::{Stored, StoredSearches};
use crate::text::decode;

/// The largest report that is read.
const MOST_BYTES: u64 = 2 << 30;

pub enum Reports {
    Runs(Runs),
    Searches(Searches),
}

impl Reports {
    pub fn read(paths: &[PathBuf]) -> Result<Self, Message> {
        let (mut runs, mut searches) = (Vec::new(), Vec::new());
        for path in paths.iter().map(PathBuf::as_path) {
            let text = decode::read(path, MOST_BYTES)?;
            let unreadable = |cause| report::not_a_report(path, cause);
            if StoredSearches::is_in(&text) {
                searches.push((path, StoredSearches::parse(&text).map_err(unreadable)?));
            } else {
                let stored = Stored::parse(&text).and_then(runs::within_cases);
                runs.push((path, stored.map_err(unreadable)?));
            }
        }
        match (runs.first(), searches.first()) {
            (Some((run, _)), Some((search, _))) => Err(report::run_beside_stress(*run, *search)),
            (_, None) => Runs::new(runs).map(Self::Runs),
            (None, Some(_)) => Searches::new(searches).map(Self::Searches),
        }
    }
}

/// `shards` has the file and the index of each report.
fn ensure_each_shard_once(mut shards: Vec<(&Path, u32)>, count: u32) -> Result<(), Message> {
    shards.sort_by_key(|(_, index)| *index);
    if let Some([(a, index), (b, _)]) = shards.windows(2).find(|pair| pair[0].1 == pair[1].1) {
        return Err(report::repeated_shard(index, count, a, b));
    }
    let is_missing = |wanted: &u32| shards.iter().all(|(_, index)| index != wanted);
    (1..=count)
        .find(is_missing)
        .map_or(Ok(()), |missing| Err(report::missing_shard(missing, count)))
}
