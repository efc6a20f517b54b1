//! Decides whether a failure on an inferred input can accuse the solver.

use super::answers::is_no_answer;
use super::findings::{Confirmed, Counts};
use super::inputs::Inputs;
use crate::message::{Message, infer, stress};
use crate::model::Verdict;

/// How the runtimes say that a program could not read its input.
const READ_ERRORS: [&str; 9] = [
    "values to unpack",
    "invalid literal for int",
    "could not convert string",
    "EOFError",
    "NumberFormatException",
    "InputMismatchException",
    "StringTokenizer.nextToken",
    "ios_failure",
    "std::invalid_argument",
];

/// Why the input of a failure may be illegal. With no such reason, it is a counterexample.
pub fn doubts(inputs: &Inputs<'_>, found: &Confirmed, counts: &Counts) -> Vec<Message> {
    let Some(inference) = inputs.guess() else { return Vec::new() };
    let mut reasons = inference.gaps();
    let has_crashed = found.outcome.verdict == Verdict::Re;
    if has_crashed && inference.lines.layout.is_some() && fails_to_read(found) {
        reasons.push(stress::fails_to_read());
    }
    // With no statement, a reference that checks its input is how a user says what is legal.
    let has_statement = inference.statement_file.is_some();
    if (has_crashed || has_statement) && 2 * counts.skipped > counts.tried {
        reasons.push(stress::reference_fails_often());
    }
    if has_statement && !inference.is_understood() {
        let stage = inputs.strictest_stage(&found.candidate.input, found.candidate.phase.stage);
        let dropped = inputs.stages[stage].dropped.iter();
        reasons.extend(dropped.map(|rule| stress::rule_does_not_hold(&rule.text)));
    }
    if inputs.examples_have_answers && found.expected.as_deref().is_some_and(is_no_answer) {
        reasons.push(stress::gives_no_answer());
    }
    reasons
}

/// Gives the reasons why an input may be illegal, where it is already in doubt, perhaps only by its
/// answers.
pub fn explain(inputs: &Inputs<'_>, found: &Confirmed, counts: &Counts) -> Vec<Message> {
    let promise = inputs.guess().and_then(|it| it.promised_answer()).map(infer::may_break);
    promise.into_iter().chain(doubts(inputs, found, counts)).collect()
}

fn fails_to_read(found: &Confirmed) -> bool {
    let stderr = found.outcome.failure.as_ref().and_then(|failure| failure.stderr.as_ref());
    let says = |text: &str| READ_ERRORS.iter().any(|sign| text.contains(sign));
    stderr.is_some_and(|stderr| says(&stderr.head) || says(&stderr.tail))
}
