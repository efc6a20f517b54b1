//! Decides what the answers of a solver and its references amount to. Nothing is run here.

use super::answers::{exceeds, is_ordinary, is_rounding_of};
use super::findings::{Doubt, Finding};
use super::reference::{NoAnswer, Reply};
use crate::judge::{Answer, JudgeError};
use crate::model::Verdict;

/// The checker's verdict on the second answer, with the first as the expected one.
pub type Review<'a> = dyn FnMut(&[u8], &[u8]) -> Result<Verdict, JudgeError> + 'a;

/// What holds for all inputs of a phase.
#[derive(Debug, Clone, Default)]
pub struct Rules {
    pub is_inferred: bool,
    /// Whether the inputs may break a rule that every stored case keeps, with no validator to ask.
    pub is_relaxed: bool,
    pub needs_checker: bool,
    /// The most that the statement promises a number in the answer to be.
    pub largest_answer: Option<i128>,
    /// Whether the statement promises that the task can be done, which the inputs may not keep.
    pub promises_answer: bool,
    /// Whether numbers are compared within a tolerance, which the reference may itself miss.
    pub has_tolerance: bool,
    /// For each reference, whether its word alone counts against the solver's.
    pub trusted: Vec<bool>,
}

pub struct Decision {
    pub finding: Finding,
    /// The reference whose answer is taken for the right one.
    pub expected: Option<usize>,
}

impl Rules {
    fn breaks_promise(&self, answer: &[u8]) -> bool {
        self.largest_answer.is_some_and(|largest| exceeds(answer, largest))
    }

    /// `have_headroom` says that the references which answered stayed well within their limits.
    pub fn apply(
        &self,
        answer: &Answer,
        replies: &[Reply],
        have_headroom: bool,
        review: &mut Review<'_>,
    ) -> Result<Decision, JudgeError> {
        let decision = |finding| Ok(Decision { finding, expected: None });
        let crashes = replies.iter().filter(|reply| **reply == Err(NoAnswer::Crashed)).count();
        // Whichever solver did not overflow shows that the input breaks the promise.
        let mut all = replies.iter().flatten().chain(answer.iter());
        if (crashes > 0 && self.is_inferred) || all.any(|it| self.breaks_promise(it)) {
            return decision(Finding::Skipped);
        }
        if crashes == replies.len() && self.trusted.contains(&true) {
            return decision(Finding::ReferenceFailed);
        }
        let answers = replies.iter().enumerate();
        let answers: Vec<_> =
            answers.filter_map(|(at, it)| Some((at, it.as_deref().ok()?))).collect();
        let mut decision = match answer {
            Ok(answer) => self.vote(answer, &answers, crashes > 0, review)?,
            Err(verdict) => self.blame(*verdict, &answers, have_headroom, review)?,
        };
        // Two programs that both give an ordinary answer show that the task can be done.
        let expected = decision.expected.and_then(|at| replies[at].as_deref().ok());
        let is_solvable = !self.promises_answer
            || [expected, answer.as_deref().ok()].iter().all(|it| it.is_some_and(is_ordinary));
        decision.finding = match decision.finding {
            // The arguments do not fit the function, or the checker cannot make sense of the input.
            Finding::Failed(Verdict::Je) if self.is_inferred => Finding::Skipped,
            Finding::Failed(_) if !is_solvable => Finding::Undecided(Doubt::MayBeIllegal),
            // Solvers disagree freely on illegal inputs.
            Finding::Undecided(Doubt::Split | Doubt::Outvoted) if self.is_relaxed => {
                Finding::Skipped
            }
            finding => finding,
        };
        Ok(decision)
    }

    /// The solver has a vote too, and more than half of all who answered make a majority.
    fn vote(
        &self,
        answer: &[u8],
        answers: &[(usize, &[u8])],
        has_one_crashed: bool,
        review: &mut Review<'_>,
    ) -> Result<Decision, JudgeError> {
        let mut against = Vec::new();
        for &(at, expected) in answers {
            let is_more_exact = self.has_tolerance && is_rounding_of(expected, answer);
            if !is_more_exact && review(expected, answer)? != Verdict::Ac {
                against.push((at, expected));
            }
        }
        let Some(AgreeingGroup { leader, answer: expected, size }) =
            largest_group(&against, review)?
        else {
            let finding = match answers {
                _ if has_one_crashed => Finding::Undecided(Doubt::Outvoted),
                [] => Finding::Unchecked,
                _ => Finding::Passed,
            };
            return Ok(Decision { finding, expected: answers.first().map(|&(at, _)| at) });
        };
        let voters = answers.len() + 1;
        let finding = if self.needs_checker {
            Finding::Undecided(Doubt::NeedsChecker)
        } else if 2 * size > voters || (answers.len() == 1 && self.trusted[leader]) {
            Finding::Failed(review(expected, answer)?)
        } else if 2 * (voters - against.len()) > voters {
            Finding::Undecided(Doubt::Outvoted)
        } else {
            Finding::Undecided(Doubt::Split)
        };
        Ok(Decision { finding, expected: Some(leader) })
    }

    /// Rules on a solver that has crashed or broken a limit, which is its fault if the input is
    /// legal.
    fn blame(
        &self,
        verdict: Verdict,
        answers: &[(usize, &[u8])],
        have_headroom: bool,
        review: &mut Review<'_>,
    ) -> Result<Decision, JudgeError> {
        let group = largest_group(answers, review)?;
        let references = self.trusted.len();
        let is_over_limit = matches!(verdict, Verdict::Tle | Verdict::Mle | Verdict::Ole);
        let is_feasible = references > 0 && answers.len() == references && have_headroom;
        let finding = match &group {
            _ if !self.is_inferred || verdict == Verdict::Je => Finding::Failed(verdict),
            Some(group) if 2 * group.size <= answers.len() && !self.needs_checker => {
                Finding::Skipped
            }
            _ if is_over_limit && !is_feasible => Finding::Undecided(Doubt::OverLimit),
            None if references > 0 || self.is_relaxed => Finding::Undecided(Doubt::Crash),
            _ => Finding::Failed(verdict),
        };
        Ok(Decision { finding, expected: group.map(|group| group.leader) })
    }
}

/// References that agree with one of them, the leader.
struct AgreeingGroup<'a> {
    leader: usize,
    answer: &'a [u8],
    size: usize,
}

/// Where several groups are equally large, it gives the one with the most trusted reference.
fn largest_group<'a>(
    answers: &[(usize, &'a [u8])],
    review: &mut Review<'_>,
) -> Result<Option<AgreeingGroup<'a>>, JudgeError> {
    let mut largest: Option<AgreeingGroup<'a>> = None;
    for &(leader, answer) in answers {
        let mut size = 0;
        for (_, other) in answers {
            size += usize::from(review(answer, other)? == Verdict::Ac);
        }
        if largest.as_ref().is_none_or(|largest| size > largest.size) {
            largest = Some(AgreeingGroup { leader, answer, size });
        }
    }
    Ok(largest)
}

#[cfg(test)]
mod tests {
    use Doubt::{Crash, Outvoted, OverLimit, Split};
    use Finding::{Failed, Passed, ReferenceFailed, Skipped, Unchecked, Undecided};
    use Verdict::{Re, Tle, Wa};

    use super::*;

    /// Each letter is an answer. `!` is a crash, and `~` a time-out.
    fn rule(rules: &Rules, is_trusted: bool, solver: char, references: &str) -> Finding {
        let reply = |letter| match letter {
            '!' => Err(NoAnswer::Crashed),
            '~' => Err(NoAnswer::TooSlow),
            _ => Ok(vec![letter as u8]),
        };
        let answer = reply(solver).map_err(|_| if solver == '!' { Re } else { Tle });
        let replies: Vec<_> = references.chars().map(reply).collect();
        let rules = Rules { trusted: vec![is_trusted; replies.len()], ..rules.clone() };
        let mut review = |a: &[u8], b: &[u8]| Ok(if a == b { Verdict::Ac } else { Wa });
        rules.apply(&answer, &replies, true, &mut review).unwrap().finding
    }

    #[test]
    fn on_a_legal_input_the_majority_decides() {
        for (is_trusted, solver, references, finding) in [
            (true, 'a', "aa", Passed),
            (true, 'a', "", Unchecked),
            (true, 'a', "b", Failed(Wa)),
            (false, 'a', "b", Undecided(Split)),
            (false, 'a', "bb", Failed(Wa)),
            (true, 'a', "ba", Undecided(Outvoted)),
            (true, 'a', "bc", Undecided(Split)),
            (true, 'a', "bba", Undecided(Split)),
            (true, 'a', "cbbb", Failed(Wa)),
            (true, 'a', "~b", Failed(Wa)),
            (true, 'a', "!", ReferenceFailed),
            (false, 'a', "!", Undecided(Outvoted)),
            (false, 'a', "!bb", Failed(Wa)),
            (false, '~', "~", Failed(Tle)),
        ] {
            let ruled = rule(&Rules::default(), is_trusted, solver, references);
            assert_eq!(ruled, finding, "{solver} against {references}");
        }
    }

    #[test]
    fn on_an_inferred_input_the_references_must_vouch_for_it() {
        for (is_relaxed, solver, references, finding) in [
            (false, 'a', "bb!", Skipped),
            (false, '!', "a", Failed(Re)),
            (false, '!', "ab", Skipped),
            (false, '!', "~", Undecided(Crash)),
            (false, '!', "", Failed(Re)),
            (true, '!', "", Undecided(Crash)),
            (false, '~', "a", Failed(Tle)),
            (false, '~', "a~", Undecided(OverLimit)),
            (false, '~', "", Undecided(OverLimit)),
            (true, 'a', "bc", Skipped),
        ] {
            let rules = Rules { is_inferred: true, is_relaxed, ..Rules::default() };
            assert_eq!(rule(&rules, true, solver, references), finding, "{solver} {references}");
        }
    }

    #[test]
    fn where_an_answer_is_promised_both_must_be_ordinary_to_accuse() {
        let rules = Rules { is_inferred: true, promises_answer: true, ..Rules::default() };
        assert_eq!(rule(&rules, true, '4', "5"), Failed(Wa));
        assert_eq!(rule(&rules, true, '0', "0"), Passed);
        for (solver, reference) in [('4', "0"), ('0', "4"), ('!', "4")] {
            assert_eq!(rule(&rules, true, solver, reference), Undecided(Doubt::MayBeIllegal));
        }
    }

    #[test]
    fn an_answer_beyond_the_promised_bound_accuses_no_one() {
        let rules = Rules { is_inferred: true, largest_answer: Some(5), ..Rules::default() };
        assert_eq!(rule(&rules, true, '9', "2"), Skipped);
        assert_eq!(rule(&rules, true, '2', "9"), Skipped);
        assert_eq!(rule(&rules, true, '2', "5"), Failed(Wa));
    }
}
