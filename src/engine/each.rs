//! Runs one solver on many things, on all threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Court, Error, Judge, Program};
use crate::model::Problem;

impl Court {
    /// The results are in the order of `items`.
    pub fn each<T: Sync, R: Send>(
        &self,
        problem: &Problem,
        program: &Program,
        items: &[T],
        work: impl Fn(&mut Judge<'_>, &T) -> R + Sync,
    ) -> Result<Vec<R>, Error> {
        let next = AtomicUsize::new(0);
        let shares = self.pool(items.len())?.broadcast(|_| {
            let mut judge = Judge::new(self, problem, program);
            let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            claims.map_while(|at| Some((at, work(&mut judge, items.get(at)?)))).collect::<Vec<_>>()
        });
        let mut results: Vec<_> = shares.into_iter().flatten().collect();
        results.sort_by_key(|(at, _)| *at);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// With no more threads than there are `tasks`.
    pub fn pool(&self, tasks: usize) -> Result<rayon::ThreadPool, Error> {
        Ok(rayon::ThreadPoolBuilder::new()
            .num_threads(self.manner.threads.min(tasks).max(1))
            .build()?)
    }
}
