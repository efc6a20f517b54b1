//! Inputs that are worth keeping as cases.

use std::collections::HashSet;

use fastrand::Rng;

use super::Inputs;
use crate::judge::{Input, JudgeError};
use crate::space::{ChoiceTree, Design, Scale, Space};

/// The kinds take turns in this order, so that even a few cases have each.
const KINDS: [&str; 10] =
    ["small", "largest", "edge", "random", "small", "edge", "worst", "largest", "worst", "worst"];
/// After so many repeats in a row, the inputs are taken to be used up.
const MOST_REPEATS: usize = 200;

impl Inputs<'_> {
    /// Different inputs that keep every rule, each with a word for its kind. No validator has seen them.
    pub fn samples(
        &self,
        seed: u64,
    ) -> impl Iterator<Item = Result<(&'static str, Input), JudgeError>> {
        let mut rng = Rng::with_seed(seed);
        let space = self.stages.first().map(|stage| &stage.space);
        let mut simplest = space.map(|space| space.simplest_first());
        let designs = space.map(Space::costly_designs).unwrap_or_default();
        // The first design has its values at random, as the largest inputs do.
        let mut worst = (1..designs.len()).cycle();
        let mut tries = (0..).map(move |number: u64| {
            let Some((space, simplest)) = space.zip(simplest.as_mut()) else {
                return self.generated(seed, number).map(|input| Some(("generated", input)));
            };
            let kind = KINDS[number as usize % KINDS.len()];
            let size = 10_i64.pow(rng.u32(1..=3));
            let tree = match kind {
                "small" => simplest.next(),
                "worst" => worst.next().and_then(|at| largest_of(space, &designs[at])),
                "largest" if space.is_capped(&designs[0]) => largest_of(space, &designs[0]),
                "largest" => space.random(&mut rng, Scale::Largest),
                "edge" => space.edge(&mut rng),
                _ => space.random(&mut rng, Scale::UpTo(size)),
            };
            Ok(tree.map(|tree| (kind, self.render(space, &tree))))
        });
        let mut seen = HashSet::new();
        let next = move || {
            for tried in tries.by_ref().take(MOST_REPEATS) {
                match tried {
                    Ok(Some((kind, input))) if seen.insert(blake3::hash(input.text.as_bytes())) => {
                        return Some(Ok((kind, input)));
                    }
                    Ok(_) => {}
                    Err(error) => return Some(Err(error)),
                }
            }
            None
        };
        std::iter::from_fn(next)
    }
}

fn largest_of(space: &Space, design: &Design) -> Option<ChoiceTree> {
    space.designed(design, space.largest_size(design))
}
