//! The phase that looks for a large input on which the solver is too slow, or runs out of memory.

use std::time::Duration;

use super::Stress;
use super::comparison::Comparison;
use super::findings::{Candidate, Doubt, Finding};
use super::meter::SolverMeter;
use super::phases::Phase;
use super::reference::StopConditions;
use super::search::{PhaseResult, Tally};
use super::supply::Size;
use crate::judge::JudgeError;
use crate::message::{Message, profile};
use crate::text::display::long_duration;
use crate::worst::{Search, Suspect};

/// The slowest large input that the solver has passed.
pub struct Slowest {
    pub cpu: Duration,
    pub description: Message,
}

impl Stress<'_> {
    /// Each suspect is judged as a stored case would be, and so is the costliest design in the end.
    pub(super) fn run_costly(
        &self,
        phase: &Phase,
        time: Duration,
        slowest: &mut Option<Slowest>,
    ) -> Result<PhaseResult, JudgeError> {
        let space = &self.inputs.stages[phase.stage].space;
        let mut meter =
            SolverMeter::new(self.context, self.problem, self.solver, (self.inputs, space), time);
        let mut search = Search::new(space, &mut meter, self.solver.limits, self.options.seed);
        let mut comparison = Comparison::new(self, phase, &StopConditions::default());
        let mut result = PhaseResult { tally: Tally::default(), complete: false, failure: None };
        let mut judged = Vec::new();
        while result.failure.is_none() {
            let suspect = search.next_suspect()?.or_else(|| {
                let design = search.best().filter(|design| !judged.contains(*design))?.clone();
                Some(Suspect {
                    size: space.largest_size(&design),
                    design,
                    estimate: None,
                    has_crashed: false,
                })
            });
            let Some(Suspect { design, size, estimate, .. }) = suspect else { break };
            let tree = space.designed(&design, size);
            judged.push(design);
            let Some(tree) = tree else { continue };
            if let Some(time) = estimate {
                (self.say)(profile::estimate(long_duration(time)));
            }
            let (input, description) = (self.inputs.render(space, &tree), space.describe(&tree));
            let candidate = Candidate { input, tree: Some(tree), phase: phase.clone(), batch: 0 };
            if comparison.is_rejected(&candidate.input)? {
                result.tally.counts.count(Finding::Rejected, candidate.size());
                continue;
            }
            let confirmed = comparison.confirm(candidate, Size::Huge)?;
            let (finding, cpu) = (confirmed.finding, confirmed.outcome.usage.cpu);
            result.tally.counts.count(finding, confirmed.candidate.size());
            match finding {
                Finding::Failed(_) | Finding::ReferenceFailed => result.failure = Some(confirmed),
                Finding::Passed | Finding::Unchecked
                    if slowest.as_ref().is_none_or(|it| it.cpu < cpu) =>
                {
                    *slowest = Some(Slowest { cpu, description });
                }
                // Each further suspect would take a whole time limit to show the same.
                Finding::Undecided(Doubt::OverLimit | Doubt::MayBeIllegal) => {
                    result.tally.confirmed_doubt = Some(confirmed);
                    break;
                }
                Finding::Undecided(doubt) => {
                    _ = result.tally.doubts.insert(doubt, confirmed.candidate)
                }
                _ => {}
            }
        }
        Ok(result)
    }
}
