//! Makes a failing input as simple as it can be while it still fails.
//!
//! The passes propose any edit of the choice tree. Each is fitted, so that it is legal, and is tried only
//! if it is then strictly simpler, so that shrinking ends.

mod edits;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::iter::successors;
use std::ops::ControlFlow::{self, Continue};

use super::choices::{ChoiceTree, compare};
use super::cuts::Axis;
use super::definition::Space;
use super::view::IndexedTree;

/// A batch starts small after a success, since what follows the next success is wasted.
const FEWEST_IN_BATCH: usize = 8;
const MOST_IN_BATCH: usize = 64;
/// So many values may be handled before the caller is asked again.
const VALUES_IN_BATCH: usize = 100_000;
const MOST_REMEMBERED: usize = 1 << 20;
/// The last pass goes through the simplest inputs. It makes so many values, and tries so many inputs.
const SIMPLEST_VALUES: usize = 100_000;
const SIMPLEST_TRIES: usize = 1500;

type FirstFailing<'a> = dyn FnMut(&[ChoiceTree]) -> ControlFlow<(), Option<usize>> + 'a;

impl Space {
    /// `first_failing` runs a batch of legal inputs, which may be empty, and gives the index of the
    /// first that fails as `failing` does. When it breaks, the simplest so far is the result.
    pub fn shrink(&self, failing: ChoiceTree, first_failing: &mut FirstFailing<'_>) -> ChoiceTree {
        let best = IndexedTree::new(self, failing);
        let mut shrinker = Shrinker { best, first_failing, passed: HashSet::new(), successes: 0 };
        let _ = shrinker.run();
        shrinker.best.tree
    }
}

fn digest(tree: &ChoiceTree) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(tree)
}

/// The length, then each power of two below it.
fn chunk_sizes(len: usize) -> impl Iterator<Item = usize> {
    successors(Some(len), |size| Some(size.next_power_of_two() / 2)).take_while(|&size| size > 0)
}

/// What a candidate must be to be worth a try.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Shorter,
    Simpler,
}

struct Shrinker<'a, 'f> {
    best: IndexedTree<'a>,
    first_failing: &'a mut FirstFailing<'f>,
    /// The digests of the inputs that did not fail.
    passed: HashSet<u64>,
    successes: usize,
}

impl Shrinker<'_, '_> {
    /// A pass runs only when the cheaper ones before it have nothing more to give.
    fn run(&mut self) -> ControlFlow<()> {
        let passes = [Self::cut, Self::lower, Self::rearrange, Self::try_simplest];
        let mut next = 0;
        while let Some(pass) = passes.get(next) {
            let before = self.successes;
            pass(self)?;
            next = if self.successes == before { next + 1 } else { 0 };
        }
        Continue(())
    }

    /// Chunks go from the last to the first, so that a success moves none that is still to come.
    fn cut(&mut self) -> ControlFlow<()> {
        let mut at = 0;
        while at < self.best.lists.len() {
            for axis in [Axis::Vertices, Axis::Items, Axis::Columns] {
                for size in chunk_sizes(self.best.extent(at, axis)) {
                    let chunks = self.best.extent(at, axis).div_ceil(size);
                    self.sweep(Goal::Shorter, chunks, |best, step| {
                        let start = (chunks - 1 - step) * size;
                        best.cuts(at, axis, start..start + size)
                    })?;
                }
            }
            at += 1;
        }
        Continue(())
    }

    fn lower(&mut self) -> ControlFlow<()> {
        for size in chunk_sizes(self.best.numbers.len()).filter(|&size| size > 1) {
            let chunks = self.best.numbers.len().div_ceil(size);
            self.sweep(Goal::Simpler, chunks, |best, step| {
                best.zeroed(step * size..(step + 1) * size)
            })?;
        }
        let mut groups = self.best.equal_numbers();
        groups.extend((0..self.best.numbers.len()).map(|at| vec![at]));
        self.sweep(Goal::Simpler, groups.len() * edits::STEPS, |best, step| {
            best.lowered(&groups[step / edits::STEPS], step % edits::STEPS)
        })
    }

    fn rearrange(&mut self) -> ControlFlow<()> {
        for at in 0..self.best.lists.len() {
            let items = self.best.extent(at, Axis::Items);
            self.sweep(Goal::Simpler, items, |best, step| best.reordered(at, step))?;
            let vertices = edits::pairs(self.best.extent(at, Axis::Vertices));
            self.sweep(Goal::Simpler, vertices.len(), |best, step| {
                best.relabelled(at, vertices[step])
            })?;
        }
        let pairs = edits::pairs(self.best.numbers.len());
        self.sweep(Goal::Simpler, pairs.len() * edits::STEPS, |best, step| {
            best.paired(pairs[step / edits::STEPS], step % edits::STEPS)
        })
    }

    /// Tries the simplest inputs of all, which no small edit may lead to.
    fn try_simplest(&mut self) -> ControlFlow<()> {
        let mut values = 0;
        let simplest = self.best.space.simplest_first().take_while(|tree| {
            values += 1 + tree.size();
            values <= SIMPLEST_VALUES
        });
        let simpler: Vec<ChoiceTree> = simplest
            .filter(|tree| self.reaches(Goal::Simpler, tree))
            .take(SIMPLEST_TRIES)
            .collect();
        self.sweep(Goal::Simpler, simpler.len(), |_, step| vec![simpler[step].clone()])
    }

    fn reaches(&self, goal: Goal, tree: &ChoiceTree) -> bool {
        match tree.size().cmp(&self.best.size) {
            Ordering::Equal => goal == Goal::Simpler && compare(tree, &self.best.tree).is_lt(),
            order => order.is_lt(),
        }
    }

    /// Tries what each step proposes for the best so far. A success does not start it over.
    fn sweep(
        &mut self,
        goal: Goal,
        steps: usize,
        propose: impl Fn(&IndexedTree<'_>, usize) -> Vec<ChoiceTree>,
    ) -> ControlFlow<()> {
        let (mut step, mut wanted) = (0, FEWEST_IN_BATCH);
        while step < steps {
            let (mut batch, mut origins, mut work) = (Vec::new(), Vec::new(), 0);
            while step < steps && batch.len() < wanted && work < VALUES_IN_BATCH {
                for proposed in propose(&self.best, step) {
                    work += self.best.size;
                    let mut fitted = self.best.space.fits_of_edit(&self.best.tree, proposed);
                    fitted.retain(|tree| self.reaches(goal, tree));
                    for tree in fitted {
                        let digest = digest(&tree);
                        let is_in_batch = origins.iter().any(|&(_, other)| other == digest);
                        if !is_in_batch && !self.passed.contains(&digest) {
                            batch.push(tree);
                            origins.push((step, digest));
                        }
                    }
                }
                (step, work) = (step + 1, work + 1);
            }
            let failing = (self.first_failing)(&batch)?;
            if self.passed.len() > MOST_REMEMBERED {
                self.passed.clear();
            }
            let passed = &origins[..failing.unwrap_or(batch.len())];
            self.passed.extend(passed.iter().map(|&(_, digest)| digest));
            wanted = (wanted * 2).min(MOST_IN_BATCH);
            if let Some(index) = failing {
                self.best = IndexedTree::new(self.best.space, batch.swap_remove(index));
                self.successes += 1;
                let (failing_step, _) = origins[index];
                (step, wanted) = (failing_step + 1, FEWEST_IN_BATCH);
            }
        }
        Continue(())
    }
}
