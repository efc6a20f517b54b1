//! The sentences that say what a search has shown, and what it has not.

use std::sync::Arc;

use super::Searched;
use crate::message::{Message, profile, stress};
use crate::model::{Status, Verdict};
use crate::stress::costly::Slowest;
use crate::stress::findings::{Confirmed, Doubt, Finding, Shrinking};
use crate::stress::legality;
use crate::stress::phases::Method;
use crate::stress::reference::{NoAnswer, Reply};
use crate::text::display::{duration, thousands, truncate};

/// Nearly all inputs were left out where fewer than one in so many was judged.
const NEARLY_ALL: u64 = 10;
/// How much of an input or an answer a sentence quotes.
const QUOTED_COLUMNS: usize = 60;
const MOST_REASONS: usize = 4;

/// Without `is_full`, it leaves out what would be the same for each of many searches.
pub fn all(searched: &Searched<'_>, is_full: bool) -> Vec<Message> {
    let mut remarks = match &searched.result.failure {
        Some(found) => of_failure(searched, found),
        None => of_no_failure(searched, is_full),
    };
    let left_out = searched.left_out.iter();
    if !searched.result.has_reference {
        remarks.extend(left_out.map(|(solver, why)| stress::left_out(solver, why)));
    } else if is_full && !searched.left_out.is_empty() {
        remarks.push(stress::had_no_vote(Message::join(left_out.map(|(solver, _)| solver), ", ")));
    }
    remarks.extend(searched.stress.inputs.validators.unusable.iter().cloned());
    remarks
}

fn of_failure(searched: &Searched<'_>, found: &Confirmed) -> Vec<Message> {
    let Searched { stress, result, .. } = searched;
    let [from, to] = [result.first_size, found.candidate.size()].map(|it| thousands(it as u64));
    let mut remarks = only_those_that_apply([
        (stress.options.keep_going, stress::failures(thousands(result.tally.failures))),
        (result.complete && found.candidate.phase.stage == 0, stress::complete()),
        (from != to, stress::shrunk(&from, &to)),
        (result.shrinking == Shrinking::OutOfTime, stress::shrinking_ran_out()),
        (result.shrinking == Shrinking::TooSlow, stress::not_shrunk()),
    ]);
    remarks.extend(left_unjudged(searched));
    remarks.extend(grounds(searched, found));
    remarks
}

/// What a counterexample rests on, apart from its assumptions.
pub fn grounds(searched: &Searched<'_>, found: &Confirmed) -> Vec<Message> {
    let Searched { stress, result, .. } = searched;
    let inputs = stress.inputs;
    let agreeing =
        found.replies.iter().filter(|(_, it)| it.as_ref().ok() == found.expected.as_ref());
    let agreeing: Vec<_> = agreeing.map(|(solver, _)| solver).collect();
    let is_vote = found.replies.len() > 1 && found.expected.is_some();
    let is_repeated = found.candidate.phase.method == Method::Repeated;
    let is_sanitized = found.needs_checked_build && stress.solver.artifact.can_sanitize;
    let description = searched.description(found);
    only_those_that_apply([
        (description.is_some(), profile::large_input(description.unwrap_or_default())),
        (is_vote, stress::expected_by(Message::join(agreeing, ", "))),
        (is_sanitized, stress::found_by_sanitizers()),
        (found.needs_checked_build && !is_sanitized, stress::found_by_overflow_checks()),
        (is_repeated && result.has_reference, stress::found_by_repeating()),
        (searched.varies(found), stress::expected_is_its_own()),
        (searched.may_be_illegal(found), stress::found_when_relaxed()),
        (inputs.is_guess() && !searched.may_be_illegal(found), stress::drafted()),
        (inputs.is_inferred() && !inputs.is_guess(), stress::validated()),
    ])
}

fn of_no_failure(searched: &Searched<'_>, is_full: bool) -> Vec<Message> {
    let Searched { stress, result, .. } = searched;
    let (tally, inputs) = (&result.tally, stress.inputs);
    if result.status() == Status::Error {
        return Vec::from_iter(why_nothing_was_judged(searched));
    }
    if let Some((found, Doubt::MayBeIllegal)) = searched.open_doubt() {
        let large = searched.description(found).map(profile::large_input);
        return large.into_iter().chain(left_unjudged(searched)).collect();
    }
    let [least, most] =
        <[usize; 2]>::from(tally.sizes.unwrap_or_default()).map(|it| thousands(it as u64));
    let sizes = if least == most { stress::size(least) } else { stress::sizes(least, most) };
    let is_alone = !result.has_reference && stress.solver.interactor.is_none();
    let is_proof = result.complete
        && tally.unchecked + tally.skipped == 0
        && tally.doubts.is_empty()
        && !inputs.is_inferred();
    let checked = result.tried_with(Method::Checked);
    let checks = match stress.solver.artifact.can_sanitize {
        true => stress::ran_with_sanitizers(thousands(checked)),
        false => stress::ran_with_overflow_checks(thousands(checked)),
    };
    let mut remarks = only_those_that_apply([
        (is_full && tally.tried > 0, sizes),
        (!is_full && inputs.is_inferred(), stress::were_inferred(&stress.problem.dir)),
        (is_alone, stress::no_reference()),
        (
            result.has_reference && tally.unchecked > 0,
            stress::unchecked(thousands(tally.unchecked)),
        ),
        (is_full && checked > 0, checks),
    ]);
    let large = result.undecided.as_ref().and_then(|found| searched.description(found));
    remarks.extend(large.map(profile::large_input));
    if let Some(Slowest { cpu, description }) = result.slowest.as_ref().filter(|_| is_full) {
        remarks.push(profile::slowest(duration(*cpu), description));
        let space = &inputs.stages[0].space;
        remarks.extend(space.is_capped(&space.costly_designs()[0]).then(profile::capped));
    }
    remarks.extend(left_unjudged(searched));
    remarks.extend(tally.doubts.iter().map(|(&doubt, &count)| doubt_count(doubt, count)));
    remarks.extend(result.no_checked_build.iter().map(stress::no_checked_build));
    let relaxed = result.phases.iter().filter(|(phase, _)| phase.stage > 0);
    if let Some((widest, _)) = relaxed.clone().next_back().filter(|_| is_full) {
        let rules = inputs.stages[widest.stage].dropped.iter().map(|rule| &rule.text);
        let tried: u64 = relaxed.map(|(_, counts)| counts.tried).sum();
        remarks.push(stress::relaxed(thousands(tried), Message::join(rules, "; ")));
    }
    remarks.extend(only_those_that_apply([
        (is_proof, stress::proof()),
        (!is_proof && is_full, stress::no_proof()),
    ]));
    remarks
}

/// The inputs that were found, or taken, to be illegal.
fn left_unjudged(Searched { result, .. }: &Searched<'_>) -> Vec<Message> {
    let tally = &result.tally;
    let why = result.rejection.clone().unwrap_or_default();
    // Relaxed inputs are likely to be illegal, so only the first phase says how good the inputs are.
    let first = result.plain_counts().unwrap_or(tally);
    let kept = first.tried - first.skipped - first.rejected;
    only_those_that_apply([
        (tally.skipped > 0, stress::skipped(thousands(tally.skipped))),
        (tally.rejected > 0, stress::rejected(thousands(tally.rejected), why)),
        (kept * NEARLY_ALL < first.tried && result.failure.is_none(), stress::nearly_all_illegal()),
    ])
}

fn why_nothing_was_judged(searched: &Searched<'_>) -> Option<Message> {
    let mut reasons = left_unjudged(searched);
    if reasons.is_empty() && searched.result.has_reference {
        reasons.push(stress::silent_reference());
    }
    (!reasons.is_empty()).then(|| Message::join(reasons, " "))
}

/// Says in one message why a search neither refuted nor cleared its solver.
pub fn why_undecided(searched: &Searched<'_>) -> Message {
    let input = |found: &Confirmed| quoted(found.candidate.input.text.as_bytes());
    if let Some((found, kind)) = searched.open_doubt() {
        let answers = Message::join(brief_answers(searched, found), "; ");
        return stress::with_answers(doubt(searched, found, kind), input(found), answers);
    }
    match &searched.result.failure {
        Some(found) if found.finding == Finding::ReferenceFailed => {
            stress::reference_failed_on(input(found), &found.outcome.message)
        }
        Some(found) => stress::cannot_judge(input(found), &found.outcome.message),
        None => why_nothing_was_judged(searched).unwrap_or_else(stress::nothing_tried),
    }
}

pub fn doubt(searched: &Searched<'_>, found: &Confirmed, doubt: Doubt) -> Message {
    let Searched { stress, .. } = searched;
    let message = &found.outcome.message;
    match doubt {
        Doubt::MayBeIllegal => {
            stress::may_be_illegal(message, Message::join(why_illegal(searched, found), "; "))
        }
        Doubt::Split => stress::split(),
        Doubt::NeedsChecker => {
            stress::needs_checker(stress.inputs.needs_checker(stress.problem).unwrap_or_default())
        }
        Doubt::Crash => stress::crash_on_a_guess(message),
        Doubt::OverLimit => stress::over_limit_on_a_guess(message),
        Doubt::Outvoted => stress::outvoted(),
        Doubt::Harmless => stress::harmless(message),
    }
}

/// The first few reasons to doubt an input.
pub fn why_illegal(
    Searched { stress, result, .. }: &Searched<'_>,
    found: &Confirmed,
) -> Vec<Message> {
    let mut reasons = legality::explain(stress.inputs, found, &result.tally);
    reasons.truncate(MOST_REASONS);
    reasons
}

fn doubt_count(doubt: Doubt, count: u64) -> Message {
    let count = thousands(count);
    match doubt {
        Doubt::MayBeIllegal => stress::failures_not_counted(count),
        Doubt::Split => stress::splits(count),
        Doubt::NeedsChecker => stress::differences_need_checker(count),
        Doubt::Crash => stress::crashes_not_counted(count),
        Doubt::OverLimit => stress::slow_runs_not_counted(count),
        Doubt::Outvoted => stress::others_outvoted(count),
        Doubt::Harmless => stress::harmless_reports(count),
    }
}

/// What the solver gave, and then each reference.
pub fn answers(searched: &Searched<'_>, found: &Confirmed) -> Vec<(Arc<str>, Reply)> {
    let own = match found.outcome.verdict {
        Verdict::Re => Err(NoAnswer::Crashed),
        Verdict::Tle | Verdict::Mle | Verdict::Ole => Err(NoAnswer::TooSlow),
        _ => Ok(found.outcome.answer.clone().unwrap_or_default()),
    };
    let own = (Arc::clone(&searched.stress.solver.solver.id), own);
    std::iter::once(own).chain(found.replies.iter().cloned()).collect()
}

/// Says in a few words what each solver answered.
pub fn brief_answers(searched: &Searched<'_>, found: &Confirmed) -> Vec<Message> {
    let brief = |(solver, reply): (Arc<str>, Reply)| match reply {
        Ok(answer) => stress::answers(solver, quoted(&answer)),
        Err(NoAnswer::Crashed) => stress::crashes(solver),
        Err(NoAnswer::TooSlow | NoAnswer::NotAsked) => stress::is_over_limit(solver),
    };
    answers(searched, found).into_iter().map(brief).collect()
}

/// The start of a text, on one line.
fn quoted(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(&text[..text.len().min(8 * QUOTED_COLUMNS)]);
    truncate(&text.lines().collect::<Vec<_>>().join(" / "), QUOTED_COLUMNS).into_owned()
}

fn only_those_that_apply<const N: usize>(remarks: [(bool, Message); N]) -> Vec<Message> {
    remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark).collect()
}
