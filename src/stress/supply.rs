//! The inputs of one phase, in numbered batches that do not depend on the threads or the clock.

use std::cell::OnceCell;
use std::sync::Arc;

use fastrand::Rng;

use super::Stress;
use super::corpus::{Corpus, Observation};
use super::inputs::{Inputs, Stage};
use super::phases::{Method, Phase};
use crate::judge::{Input, JudgeError};
use crate::model::Style;
use crate::space::{ChoiceTree, Enumeration, Scale, Space};

/// What a batch holds.
#[derive(Clone, Copy)]
enum Kind {
    /// The next of the simplest inputs.
    Simplest,
    /// Inputs with up to about so many values.
    Random(i64),
    /// Small inputs whose values lie on their bounds.
    Edge,
    /// Edits of the stored cases.
    Examples,
    /// Edits of the inputs on which the solver did something rare.
    Rare,
    /// In some rounds, one input of the largest size or near it.
    Huge,
}

use Kind::{Edge, Examples, Huge, Random, Rare, Simplest};

/// The batches of a round. Most inputs are small, since those are quick and most faults show on them.
#[rustfmt::skip]
const PLAIN_ROUND: &[Kind] = &[
    Simplest, Random(8), Examples, Random(4), Random(16), Random(8), Random(32), Random(12),
    Random(100), Examples, Random(20), Edge, Random(300), Random(6), Random(50), Huge,
];
/// Overflows need large values, and arrays that are too short need large inputs.
const CHECKED_ROUND: &[Kind] =
    &[Edge, Random(8), Simplest, Examples, Random(32), Huge, Edge, Random(300)];
/// A round is a generation here: its edits start from all that the earlier rounds have shown.
const STEERED_ROUND: &[Kind] = &[Rare, Rare, Rare, Random(8), Rare, Rare, Examples, Random(24)];
/// Each of these batches starts the solver anew, so there are few.
const REPEATED_ROUND: &[Kind] = &[Random(8), Examples];
const REPEATED_LENGTH: u64 = 16;

/// Where there are no more legal inputs than this, they are only listed.
const FEW_INPUTS: u64 = 512;
/// A batch ends early once it has so many values.
const MOST_VALUES: usize = 200_000;
/// The most inputs in a batch of calls. Beside so many, the start of a process costs little.
const LONGEST_BATCH: u64 = 8192;
/// An input is edited up to so many times in a row.
const MOST_EDITS: u32 = 4;
/// Larger inputs do not steer, since more rounds of a loop would always look new.
const LARGEST_PARENT: usize = 200;

/// How hard the inputs of a batch may be for a reference.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Size {
    /// Even a brute force can answer them.
    Small,
    Large,
    /// Even a good solution may need much of its time limit.
    Huge,
}

/// Only a recipe, which is cheap to hand out. The thread that takes it makes the inputs.
pub struct Batch {
    pub number: u64,
    recipe: Recipe,
    count: u64,
}

enum Recipe {
    Listed(Vec<ChoiceTree>),
    Random(Scale),
    Edge,
    Edits(Arc<[ChoiceTree]>),
    Generated,
}

impl Batch {
    pub fn size(&self) -> Size {
        match self.recipe {
            Recipe::Listed(_) | Recipe::Generated | Recipe::Random(Scale::UpTo(..=8)) => {
                Size::Small
            }
            Recipe::Random(Scale::UpTo(..=2000)) | Recipe::Edge | Recipe::Edits(_) => Size::Large,
            Recipe::Random(_) => Size::Huge,
        }
    }

    /// The choice trees are missing where a generator made the inputs.
    pub fn make(
        self,
        inputs: &Inputs<'_>,
        phase: &Phase,
        seed: u64,
    ) -> Result<(Vec<Input>, Vec<ChoiceTree>), JudgeError> {
        let Some(Stage { space, .. }) = inputs.stages.get(phase.stage) else {
            return Ok((vec![inputs.generated(seed, self.number)?], Vec::new()));
        };
        let place = (phase.stage as u64) << 48 | (phase.method as u64) << 44 | self.number;
        let rng =
            &mut Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(!place).u64(..));
        let draws = 0..self.count;
        let trees = match self.recipe {
            Recipe::Listed(trees) => trees,
            Recipe::Random(scale) => {
                up_to_size_limit(draws.map_while(|_| space.random(rng, scale)))
            }
            Recipe::Edge => up_to_size_limit(
                draws
                    .filter_map(|_| space.edge(rng).or_else(|| space.random(rng, Scale::UpTo(20)))),
            ),
            Recipe::Edits(parents) => up_to_size_limit(draws.map(|_| edit(space, &parents, rng))),
            Recipe::Generated => Vec::new(),
        };
        Ok((trees.iter().map(|tree| inputs.render(space, tree)).collect(), trees))
    }
}

/// The earlier of `parents` are the likelier to be taken.
fn edit(space: &Space, parents: &[ChoiceTree], rng: &mut Rng) -> ChoiceTree {
    let last = rng.usize(..parents.len());
    let parent = parents[rng.usize(..=last)].clone();
    let edits = if rng.bool() { 1 } else { rng.u32(2..=MOST_EDITS) };
    (0..edits).fold(parent, |tree, _| {
        let edited = if rng.u8(..4) == 0 { redraw_one(space, &tree, rng) } else { None };
        edited.or_else(|| space.mutate(&tree, rng)).unwrap_or(tree)
    })
}

/// Replaces one value with a random input's value in a like place, which may lie far from the old one.
fn redraw_one(space: &Space, tree: &ChoiceTree, rng: &mut Rng) -> Option<ChoiceTree> {
    let (drawn, mut edited) = (space.random(rng, Scale::UpTo(8))?, tree.clone());
    let (mut place, mut donor) = (&mut edited, &drawn);
    while place.is_list() {
        let at = rng.choice(0..place.len())?;
        donor = donor.item(at.min(donor.len().checked_sub(1)?));
        place = &mut place.list_mut()?[at];
    }
    place.clone_from(donor);
    space.fit(&edited).ok().filter(|fitted| fitted != tree && fitted.size() <= 2 * tree.size())
}

/// Ends a batch early where even the smallest legal inputs are huge.
fn up_to_size_limit(mut trees: impl Iterator<Item = ChoiceTree>) -> Vec<ChoiceTree> {
    let (mut kept, mut size) = (Vec::new(), 0);
    while size < MOST_VALUES
        && let Some(tree) = trees.next()
    {
        size += tree.size();
        kept.push(tree);
    }
    kept
}

/// Whether a space is so small that listing it leaves nothing to draw.
pub fn has_few_inputs(space: &Space) -> bool {
    let mut listing = space.simplest_first();
    up_to_size_limit(listing.by_ref().take(FEW_INPUTS as usize + 1));
    listing.is_complete()
}

pub struct Batches<'a> {
    method: Method,
    /// Whether each input costs a process, and not just a call.
    is_program: bool,
    /// This is `None` where a generator makes the inputs.
    listing: Option<Enumeration<'a>>,
    space: Option<&'a Space>,
    /// How many small inputs should fit one batch. It is worked out when it is first needed.
    most_inputs: OnceCell<u64>,
    is_only_listing: bool,
    examples: Arc<[ChoiceTree]>,
    corpus: Corpus,
    /// What the corpus gave at the start of this round.
    rare: Arc<[ChoiceTree]>,
    next: u64,
    left: u64,
}

impl<'a> Batches<'a> {
    pub fn new(stress: &Stress<'a>, phase: &Phase, tries: Option<u64>) -> Self {
        let (stage, all) = (stress.inputs.stages.get(phase.stage), stress.options.all);
        let mut programs = stress.references.iter().map(|it| &it.program).chain([stress.solver]);
        let is_fresh = stress.context.run_options.cold || phase.method == Method::Checked;
        Self {
            method: phase.method,
            is_program: is_fresh || programs.any(|it| it.artifact.style == Style::Stdio),
            listing: stage.map(|it| if all { it.space.all() } else { it.space.simplest_first() }),
            space: stage.map(|stage| &stage.space),
            most_inputs: OnceCell::new(),
            is_only_listing: all || stage.is_some_and(|stage| has_few_inputs(&stage.space)),
            examples: stage.map(|stage| stage.examples.clone()).unwrap_or_default().into(),
            corpus: Corpus::default(),
            rare: Arc::default(),
            next: 0,
            left: tries.unwrap_or(u64::MAX),
        }
    }

    /// Whether every legal input has been handed out.
    pub fn is_complete(&self) -> bool {
        self.listing.as_ref().is_some_and(Enumeration::is_complete)
    }

    pub fn has_started(&self) -> bool {
        self.next > 0
    }

    /// Whether the next batch has to wait, when the first `counted` have been learnt from.
    pub fn needs_feedback(&self, counted: u64) -> bool {
        let starts_round = self.next.is_multiple_of(STEERED_ROUND.len() as u64);
        self.method == Method::Steered && starts_round && counted < self.next
    }

    /// It must be told of the batches in their order.
    pub fn learn(&mut self, observations: Vec<Observation>) {
        let largest = self.examples.iter().map(|it| it.size()).min().unwrap_or(0) + LARGEST_PARENT;
        let small = observations.into_iter().filter(|it| it.tree.size() <= largest);
        small.for_each(|observation| self.corpus.add(observation));
    }

    /// How many small inputs a batch has. The first batches are short, so that even a slow solver
    /// meets inputs of every kind.
    fn batch_length(&self, round: u64) -> u64 {
        let (first, most) = if self.is_program { (4, 64) } else { (32, 512) };
        let (length, last_short_round) = match self.method {
            Method::Repeated => return REPEATED_LENGTH,
            // Short generations follow a lead quickly, and long ones start fewer processes.
            Method::Steered => (first << (round / 16).min(3), 64),
            Method::Plain | Method::Costly | Method::Checked => {
                ((first << round.min(8)).min(most), 4)
            }
        };
        // Only a quick function gets this far, and most of its time would go to starting processes.
        let doublings = round.saturating_sub(last_short_round).div_ceil(2).min(8);
        if self.is_program || doublings == 0 {
            return length;
        }
        (length << doublings).min(self.most_inputs()).max(length)
    }

    /// How many inputs fit one batch, if each is twice as large as the largest of a sample. A batch
    /// that ended early for its size would leave some of the tries unused.
    fn most_inputs(&self) -> u64 {
        *self.most_inputs.get_or_init(|| {
            let rng = &mut Rng::with_seed(0);
            let drawn =
                (0..16).map_while(|_| Some(self.space?.random(rng, Scale::UpTo(20))?.size()));
            let largest = drawn.chain(self.examples.iter().map(ChoiceTree::size)).max();
            let fitting = MOST_VALUES / (2 * largest.unwrap_or(MOST_VALUES).max(1));
            LONGEST_BATCH.min(fitting as u64)
        })
    }

    fn huge(&self, round: u64) -> Scale {
        let (period, first) = match self.method {
            Method::Checked => (2, 0),
            _ if self.is_program => (4, 1),
            _ => (16, 0),
        };
        match round {
            _ if round % period == first => Scale::Largest,
            _ if round % 4 == first + 2 => Scale::UpTo(50_000),
            _ => Scale::UpTo(2000),
        }
    }

    fn recipe(&mut self, kind: Kind, round: u64) -> (Recipe, u64) {
        let length = self.batch_length(round);
        let random = |scale| match scale {
            Scale::UpTo(size) => (Recipe::Random(scale), length * 16 / size.max(16) as u64),
            Scale::Largest => (Recipe::Random(scale), 1),
        };
        let Some(listing) = &mut self.listing else { return (Recipe::Generated, 1) };
        match kind {
            Simplest => {
                let most = match (self.is_only_listing, self.is_program) {
                    (true, false) => FEW_INPUTS,
                    (true, true) => 4 * length,
                    // Even a few tries are to have some random inputs among them.
                    (false, _) => (4 * length).min(FEW_INPUTS).min(self.left.div_ceil(4)),
                };
                let trees = up_to_size_limit(listing.take(most.min(self.left) as usize));
                let count = trees.len() as u64;
                (Recipe::Listed(trees), count)
            }
            Edge => (Recipe::Edge, length / 2),
            Rare if !self.rare.is_empty() => (Recipe::Edits(Arc::clone(&self.rare)), length),
            Examples if !self.examples.is_empty() => {
                (Recipe::Edits(Arc::clone(&self.examples)), length)
            }
            Rare | Examples => random(Scale::UpTo(16)),
            Random(size) => random(Scale::UpTo(size)),
            Huge => random(self.huge(round)),
        }
    }
}

impl Iterator for Batches<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        if self.left == 0 || self.is_complete() {
            return None;
        }
        let kinds = match self.method {
            _ if self.is_only_listing => &[Simplest],
            Method::Plain | Method::Costly => PLAIN_ROUND,
            Method::Checked => CHECKED_ROUND,
            Method::Steered => STEERED_ROUND,
            Method::Repeated => REPEATED_ROUND,
        };
        let (round, place) = (self.next / kinds.len() as u64, self.next as usize % kinds.len());
        if place == 0 {
            self.rare = self.corpus.parents().into();
        }
        let (recipe, count) = self.recipe(kinds[place], round);
        let count = match recipe {
            Recipe::Listed(_) if count == 0 && self.is_only_listing => return None,
            Recipe::Listed(_) => count,
            _ => count.clamp(1, self.left),
        };
        self.left -= count;
        self.next += 1;
        Some(Batch { number: self.next - 1, recipe, count })
    }
}
