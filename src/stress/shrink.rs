//! Looks for a simpler input with the same finding.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::Stress;
use super::comparison::Comparison;
use super::findings::{Candidate, Confirmed, Doubt, Finding, Shrinking};
use super::phases::Method;
use super::reference::StopConditions;
use super::supply::Size;
use crate::judge::{Input, JudgeError};
use crate::model::Verdict;
use crate::sys::Cancel;

/// How many more inputs a generator is asked for, in the hope of a shorter one that fails too.
const SEEDS_TO_SHRINK: u64 = 300;

/// Gives the index of the first input that has the finding, or breaks when time is up.
type FirstAlike<'a> = dyn FnMut(&[Input]) -> ControlFlow<(), Option<usize>> + 'a;

impl Stress<'_> {
    pub(super) fn shrink(&self, first: Confirmed) -> Result<(Confirmed, Shrinking), JudgeError> {
        let (time, is_costly) =
            (self.options.shrink_time, first.candidate.phase.method == Method::Costly);
        match first.finding {
            _ if self.options.all => Ok((first, Shrinking::Finished)),
            Finding::ReferenceFailed => Ok((first, Shrinking::Finished)),
            Finding::Failed(Verdict::Tle | Verdict::Mle) if first.candidate.is_large() => {
                Ok((first, Shrinking::Pointless))
            }
            Finding::Failed(Verdict::Tle) if is_costly => Ok((first, Shrinking::Pointless)),
            // A smaller input would have to time out again.
            Finding::Failed(Verdict::Tle) if first.outcome.usage.wall * 4 > time => {
                Ok((first, Shrinking::TooSlow))
            }
            Finding::Failed(Verdict::Tle) => self.shrink_for(first, time / 4),
            _ => self.shrink_for(first, if is_costly { time / 3 } else { time }),
        }
    }

    /// The example of the most serious doubt that fresh processes confirm.
    pub(super) fn most_serious(
        &self,
        doubts: BTreeMap<Doubt, Candidate>,
        confirmed: Option<Confirmed>,
    ) -> Result<Option<Confirmed>, JudgeError> {
        let more_serious = doubts
            .into_iter()
            .filter(|(doubt, _)| confirmed.is_none() || *doubt < Doubt::OverLimit);
        for (doubt, candidate) in more_serious.take_while(|_| !Cancel::interrupted()) {
            let first = self.comparison_for(&candidate).confirm(candidate, Size::Large)?;
            if first.finding != Finding::Undecided(doubt) {
                continue;
            }
            return Ok(Some(match doubt {
                Doubt::OverLimit | Doubt::Harmless => first,
                Doubt::MayBeIllegal if first.outcome.verdict == Verdict::Tle => first,
                _ => self.shrink_for(first, self.options.shrink_time / 5)?.0,
            }));
        }
        Ok(confirmed)
    }

    fn comparison_for(&self, candidate: &Candidate) -> Comparison<'_> {
        let mut comparison = Comparison::new(self, &candidate.phase, &StopConditions::default());
        comparison.start_batch(candidate.batch);
        comparison
    }

    /// Each step is held to the same rules as the search, so it cannot slide into inputs that a
    /// validator rejects or on which a reference fails.
    fn shrink_for(
        &self,
        first: Confirmed,
        time: Duration,
    ) -> Result<(Confirmed, Shrinking), JudgeError> {
        let deadline = Instant::now() + time;
        let mut comparison = self.comparison_for(&first.candidate);
        let mut shrinking = Shrinking::Finished;
        let smaller = self.smaller(&first.candidate, time, &mut |inputs| {
            let mut found = None;
            let ran = comparison.screen(inputs, Size::Large, &mut |_, screened| {
                found = (screened.finding == first.finding).then_some(screened.at);
                Ok(found.is_none() && Instant::now() < deadline)
            });
            if found.is_none() && Instant::now() >= deadline {
                shrinking = Shrinking::OutOfTime;
            }
            let can_go_on =
                ran.is_ok() && shrinking == Shrinking::Finished && !Cancel::interrupted();
            if found.is_some() || can_go_on {
                ControlFlow::Continue(found)
            } else {
                ControlFlow::Break(())
            }
        });
        let Some(smaller) = smaller.filter(|_| !Cancel::interrupted()) else {
            return Ok((first, shrinking));
        };
        let confirmed = comparison.confirm(smaller, Size::Large)?;
        Ok((if confirmed.finding == first.finding { confirmed } else { first }, shrinking))
    }

    fn smaller(
        &self,
        first: &Candidate,
        time: Duration,
        first_alike: &mut FirstAlike<'_>,
    ) -> Option<Candidate> {
        let like_first =
            |input, tree| Candidate { input, tree, phase: first.phase.clone(), batch: first.batch };
        if let Some(tree) = &first.tree {
            let space = &self.inputs.stages[first.phase.stage].space;
            let render = |tree: &_| self.inputs.render(space, tree);
            let smallest = space.shrink(tree.clone(), &mut |trees| {
                first_alike(&Vec::from_iter(trees.iter().map(render)))
            });
            return (smallest != *tree).then(|| like_first(render(&smallest), Some(smallest)));
        }
        // Only the generator knows what is legal, so all that can be done is to ask it again.
        let (mut best, mut length, mut last_gain) = (None, first.input.text.len(), Instant::now());
        for number in 0..SEEDS_TO_SHRINK {
            if last_gain.elapsed() > time / 5 {
                break;
            }
            let Ok(input) = self.inputs.generated(!self.options.seed, number) else { break };
            let mut shorter = Vec::from_iter((input.text.len() < length).then_some(input));
            let ControlFlow::Continue(found) = first_alike(&shorter) else { break };
            if let Some(input) = found.and(shorter.pop()) {
                (length, last_gain) = (input.text.len(), Instant::now());
                best = Some(like_first(input, None));
            }
        }
        best
    }
}
