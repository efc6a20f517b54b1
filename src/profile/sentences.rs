//! What a profile says in words, in the terminal and on a page alike.

use super::{Largest, Profile};
use crate::message::{Message, profile as say};
use crate::model::Verdict;
use crate::text::display::{bytes, duration, long_duration, thousands};
use crate::worst::Class;

impl Profile {
    pub(super) fn verdict(&self) -> Message {
        if self.is_ok() { say::fits() } else { say::does_not_fit() }
    }

    /// The growth, the largest size, and what they rest on.
    pub(super) fn findings(&self) -> Vec<Message> {
        let mut all = vec![self.growth_in_words(), self.largest_in_words()];
        all.push(say::worst_input(&self.description));
        all.extend(self.is_capped.then(say::capped));
        all.extend(self.is_ok().then(say::no_proof));
        all.extend(self.doubts.first().filter(|_| !self.is_ok()).map(say::may_be_illegal));
        all
    }

    fn growth_in_words(&self) -> Message {
        let Some(growth) = self.growth else { return say::too_quick() };
        let label = match growth.class {
            Class::Exponential => say::exponential(),
            class => Message::verbatim(class.label()),
        };
        if growth.is_poor { say::poor_fit(label) } else { say::growth(label) }
    }

    fn largest_in_words(&self) -> Message {
        let Largest { size, cpu, memory_kb, fault } = &self.largest;
        let (size, limit) = (thousands(*size as u64), duration(self.limits.time));
        match (fault, memory_kb) {
            (Some(fault), _) if fault.verdict == Verdict::Tle => {
                say::stopped(size, duration(*cpu), limit)
            }
            (Some(fault), _) => say::fails_at(size, &fault.message),
            (None, Some(kb)) => say::measured(size, duration(*cpu), limit, bytes(kb * 1024)),
            (None, None) => say::extrapolated(size, long_duration(*cpu), limit),
        }
    }
}
