//! What a search finds on one input, and what it adds up to.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::costly::Slowest;
use super::phases::{Method, Phase};
use super::reference::Reply;
use crate::judge::{Input, Outcome};
use crate::message::Message;
use crate::model::{Status, Verdict};
use crate::space::ChoiceTree;
use crate::sys::Cancel;

/// The result of one input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    Passed,
    /// There was no answer to compare with, and the solver only did not crash.
    Unchecked,
    Failed(Verdict),
    /// The reference fails on an input that is known to be legal.
    ReferenceFailed,
    Undecided(Doubt),
    /// The input was inferred, and the references' behaviour says that it is probably illegal.
    Skipped,
    /// A validator has rejected the input.
    Rejected,
}

/// Something that is amiss, and does not accuse the solver. The most serious kind comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    /// The solver fails on an inferred input that may break a sentence of the statement.
    MayBeIllegal,
    /// The solvers disagree, and no answer has a majority.
    Split,
    /// The answers differ, and the statement allows several.
    NeedsChecker,
    /// The solver crashes on an inferred input that no reference shows to be legal.
    Crash,
    /// The solver breaks a limit on an inferred input that the references do not answer with ease.
    OverLimit,
    /// Another solver is wrong, by the majority or since it crashes.
    Outvoted,
    /// A checked build reports an overflow or the like, which the answers show to be harmless.
    Harmless,
}

/// An input of a search, with all that is needed to try it again in the same way.
#[derive(Clone)]
pub struct Candidate {
    pub input: Input,
    /// This is `None` where a generator made the input.
    pub tree: Option<ChoiceTree>,
    pub phase: Phase,
    pub batch: u64,
}

/// An input of more values than this is described in a report, and not printed.
const MOST_SHOWN: usize = 2000;

impl Candidate {
    pub fn is_large(&self) -> bool {
        self.size() > MOST_SHOWN
    }

    pub fn size(&self) -> usize {
        size(&self.input, self.tree.as_ref())
    }
}

/// How many numbers and characters an input has or, without a choice tree, how many words.
pub fn size(input: &Input, tree: Option<&ChoiceTree>) -> usize {
    tree.map_or_else(
        || input.text.split([' ', '\n', ',']).filter(|word| !word.is_empty()).count(),
        ChoiceTree::atoms,
    )
}

/// A finding that fresh processes have confirmed.
pub struct Confirmed {
    pub candidate: Candidate,
    pub finding: Finding,
    /// The solver's or, where the reference has failed, the reference's.
    pub outcome: Outcome,
    /// The answer that the outcome rests on.
    pub expected: Option<Vec<u8>>,
    /// What each reference gave, by its id.
    pub replies: Vec<(Arc<str>, Reply)>,
    /// Whether only the build with sanitizers or overflow checks fails.
    pub needs_checked_build: bool,
}

impl Confirmed {
    /// Whether the solver is at fault, and not the reference or the checker.
    pub fn is_solvers_fault(&self) -> bool {
        matches!(self.finding, Finding::Failed(verdict) if verdict != Verdict::Je)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Counts {
    pub tried: u64,
    pub failures: u64,
    pub unchecked: u64,
    pub skipped: u64,
    pub rejected: u64,
    pub doubts: BTreeMap<Doubt, u64>,
    /// The least and the most values that an input had.
    pub sizes: Option<(usize, usize)>,
}

impl Counts {
    pub fn count(&mut self, finding: Finding, size: usize) {
        self.tried += 1;
        self.widen(Some((size, size)));
        match finding {
            Finding::Passed | Finding::ReferenceFailed | Finding::Failed(Verdict::Je) => {}
            Finding::Unchecked => self.unchecked += 1,
            Finding::Failed(_) => self.failures += 1,
            Finding::Undecided(doubt) => *self.doubts.entry(doubt).or_default() += 1,
            Finding::Skipped => self.skipped += 1,
            Finding::Rejected => self.rejected += 1,
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.tried += other.tried;
        self.failures += other.failures;
        self.unchecked += other.unchecked;
        self.skipped += other.skipped;
        self.rejected += other.rejected;
        for (&doubt, count) in &other.doubts {
            *self.doubts.entry(doubt).or_default() += count;
        }
        self.widen(other.sizes);
    }

    fn widen(&mut self, sizes: Option<(usize, usize)>) {
        let widest = |(least, most): (usize, usize), (low, high)| (least.min(low), most.max(high));
        self.sizes = self.sizes.into_iter().chain(sizes).reduce(widest);
    }

    /// How many inputs were put to the test that the search can make.
    pub fn judged(&self, has_reference: bool) -> u64 {
        self.tried - self.skipped - self.rejected - if has_reference { self.unchecked } else { 0 }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Shrinking {
    /// It came to its end, or there was no need for it.
    #[default]
    Finished,
    OutOfTime,
    /// One run takes too long for it to start.
    TooSlow,
    /// The input is large, and a smaller one would only be quicker.
    Pointless,
}

#[derive(Default)]
pub struct SearchResult {
    /// Over all phases that count as tries.
    pub tally: Counts,
    /// Each phase that was run has its own counts here.
    pub phases: Vec<(Phase, Counts)>,
    pub has_reference: bool,
    /// Whether every input that keeps all rules was tried.
    pub complete: bool,
    /// A counterexample, or an input on which the reference fails.
    pub failure: Option<Confirmed>,
    /// Where there is no failure, an example of the most serious doubt.
    pub undecided: Option<Confirmed>,
    /// The size of the input that failed first, before it was shrunk.
    pub first_size: usize,
    pub shrinking: Shrinking,
    /// Why the validator rejected the first input that it did.
    pub rejection: Option<Message>,
    /// Why there was no build with sanitizers or overflow checks, though the language has one.
    pub no_checked_build: Option<Message>,
    pub slowest: Option<Slowest>,
    pub elapsed: Duration,
}

impl SearchResult {
    pub fn status(&self) -> Status {
        match &self.failure {
            _ if Cancel::interrupted() => Status::Interrupted,
            Some(failure) if failure.is_solvers_fault() => Status::Failed,
            None if self.tally.judged(self.has_reference) > 0 => Status::Ok,
            _ => Status::Error,
        }
    }

    /// Keeps a failure whose input may be illegal, so that it is shown and accuses no one.
    pub fn leave_undecided(&mut self, failure: Confirmed) {
        let doubt = Doubt::MayBeIllegal;
        *self.tally.doubts.entry(doubt).or_default() +=
            std::mem::take(&mut self.tally.failures).max(1);
        self.undecided = Some(Confirmed { finding: Finding::Undecided(doubt), ..failure });
    }

    /// The failure, if it is the solver's.
    pub fn counterexample(&self) -> Option<&Confirmed> {
        self.failure.as_ref().filter(|failure| failure.is_solvers_fault())
    }

    /// The counts of the first plain phase, which keeps every rule.
    pub fn plain_counts(&self) -> Option<&Counts> {
        self.phases
            .iter()
            .find(|(phase, _)| phase.method == Method::Plain)
            .map(|(_, counts)| counts)
    }

    /// How many inputs the phases with this method have run.
    pub fn tried_with(&self, method: Method) -> u64 {
        let phases = self.phases.iter().filter(|(phase, _)| phase.method == method);
        phases.map(|(_, counts)| counts.tried).sum()
    }
}
