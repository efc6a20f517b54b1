//! Draws inputs at random, favouring what tends to break programs: bounds, repeats, tiny alphabets.

mod edges;
mod list;
mod sampler;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use sampler::{Sampler, Sizes, depth};

use super::choices::{ChoiceTree, MOST_VALUES};
use super::definition::Space;
use super::error::Fallible;
use super::fit::{Fitter, MOST_WORK};
use super::view::IndexedTree;

const MOST_ATTEMPTS: u32 = 500;
/// So many attempts keep to the scale that was asked for.
const PLAIN_ATTEMPTS: u32 = 20;

/// How many values a search for an input may go over.
#[derive(Clone, Copy)]
struct Budget {
    /// What is left for all attempts. The one that exceeds it is the last.
    work_left: i64,
    /// What one attempt may spend on repairing the conditions of a tuple.
    work_of_repair: usize,
}

impl Budget {
    const OF_DRAW: Self = Self { work_left: 4 * MOST_VALUES as i64, work_of_repair: MOST_WORK };
    /// It is small, since an impossible description is refused only when this is used up.
    const OF_EXAMPLE: Self = Self { work_left: 100_000, work_of_repair: 2_000_000 };
}

/// How large an input is to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// The input has at most about so many values, where the bounds leave a choice.
    UpTo(i64),
    /// Every length is at its upper bound, as far as the conditions and the limit on values allow.
    Largest,
}

impl Space {
    /// Some legal input, or the reason why none turned up.
    pub fn example(&self) -> Fallible<ChoiceTree> {
        let mut budget = Budget::OF_EXAMPLE;
        self.example_within(&mut budget)
    }

    fn example_within(&self, budget: &mut Budget) -> Fallible<ChoiceTree> {
        let mut fitter = Fitter::new(self.new_env());
        fitter.work_of_repair = budget.work_of_repair;
        let simplest = fitter.tuple(&self.root, &ChoiceTree::List(Vec::new()));
        budget.work_left -= fitter.work as i64;
        // A long repair that has failed is not made again on a random input.
        budget.work_of_repair = budget.work_of_repair.saturating_sub(fitter.work);
        simplest
            .or_else(|error| self.draw(&mut Rng::with_seed(0), Scale::UpTo(8), budget).ok_or(error))
    }

    /// Returns `None` where many tries in a row broke a constraint.
    pub fn random(&self, rng: &mut Rng, scale: Scale) -> Option<ChoiceTree> {
        let mut budget = Budget::OF_DRAW;
        self.draw(rng, scale, &mut budget)
    }

    fn draw(&self, rng: &mut Rng, scale: Scale, budget: &mut Budget) -> Option<ChoiceTree> {
        let depth = self.root.fields.iter().map(|field| depth(&field.shape)).max().unwrap_or(0);
        let mut sizes = match scale {
            // Most bugs show on tiny inputs, in which values meet each other most often.
            Scale::UpTo(..=32) if rng.u8(..4) == 0 => Sizes::tiny(rng.i64(2..=4)),
            Scale::UpTo(values) => Sizes::up_to(values, depth),
            Scale::Largest => Sizes::largest(),
        };
        for attempt in 0..MOST_ATTEMPTS {
            sizes.is_largest &= attempt < PLAIN_ATTEMPTS;
            // The bounds may allow no small input, so every other late attempt is a larger one.
            let is_grown = attempt >= PLAIN_ATTEMPTS && attempt % 2 == 1;
            let tried = if is_grown { sizes.grown(attempt / 8 % 21) } else { sizes };
            let mut sampler = Sampler::new(self, rng, tried);
            sampler.fitter.work_of_repair = budget.work_of_repair;
            if let Some(tree) = sampler.arguments() {
                return Some(tree);
            }
            if sampler.wanted > 1000 && !is_grown {
                sizes = sizes.reduced(depth);
            }
            budget.work_left -= sampler.work();
            if budget.work_left < 0 {
                break;
            }
        }
        None
    }

    /// A small input whose values, lengths aside, lie on their bounds.
    pub fn edge(&self, rng: &mut Rng) -> Option<ChoiceTree> {
        let view = IndexedTree::new(self, self.random(rng, Scale::UpTo(20))?);
        let mut pushed = Vec::with_capacity(view.numbers.len());
        for argument in view.tree.iter() {
            let ends: &[i64] =
                [&[i64::MIN][..], &[i64::MAX], &[i64::MIN, i64::MAX]][rng.usize(..3)];
            pushed.extend((0..argument.atoms()).map(|_| ends[rng.usize(..ends.len())]));
        }
        let push = |at: usize, value| if view.numbers[at].is_size { value } else { pushed[at] };
        self.fit(&view.map_numbers(push)).ok()
    }
}
