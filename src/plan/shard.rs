//! One machine's share of a run.

use std::ops::Range;

use super::Plan;
use crate::model::Shard;

/// Tells which of `total` things belong to the `index`th of `count` shards, counted from 1. A shard
/// gets neighbours, so that most solvers are built by one shard only.
pub fn shard_range(total: usize, index: u32, count: u32) -> Range<u64> {
    let edge = |index: u32| total as u64 * u64::from(index) / u64::from(count);
    edge(index - 1)..edge(index)
}

impl Plan {
    pub fn keep_shard(&mut self, index: u32, count: u32) {
        let mut plan = blake3::Hasher::new();
        for job in &self.jobs {
            plan.update(format!("{}\0{}\0", job.problem.id, job.solver.id).as_bytes());
            for case in 0..job.len() {
                plan.update(job.case(case).id.as_bytes()).update(b"\0");
            }
        }
        self.shard = Some(Shard { index, count, plan: plan.finalize().to_hex()[..16].to_owned() });

        let (ours, mut pairs) = (shard_range(self.pairs(), index, count), 0..);
        for job in &mut self.jobs {
            job.cases.retain(|_| pairs.next().is_some_and(|pair| ours.contains(&pair)));
        }
        self.jobs.retain(|job| job.len() > 0);
        if index > 1 {
            self.without_solver.clear();
            self.without_cases.clear();
            self.skips.clear();
        }
    }
}
