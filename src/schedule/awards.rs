//! What the score that a checker gives means for a verdict.

use crate::judge::Outcome;
use crate::model::Verdict;
use crate::plan::Job;

/// Holds the checker's score against what the job's case at `index` is worth.
///
/// An ICPC validator gives a verdict and a score. testlib gives only points, which arrive here as
/// WA, and become AC if they are all that the case can get.
pub fn apply(outcome: Outcome, job: &Job, index: usize) -> Outcome {
    if outcome.verdict != Verdict::Ac && outcome.award.is_none() {
        return outcome;
    }
    match job.groups.is_full(job.place(index), outcome.award) {
        Ok(true) if outcome.verdict == Verdict::Ac => outcome,
        Ok(true) => Outcome { verdict: Verdict::Ac, failure: None, ..outcome },
        Ok(false) => outcome,
        Err(why) => {
            let message = crate::message::judge::wrong_score(why);
            Outcome { usage: outcome.usage, ..Outcome::judge_error(message) }
        }
    }
}
