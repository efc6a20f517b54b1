//! Checks the answer of a run that stayed within its limits.

use std::io::{Read, Seek};

use super::call::{self, Reply};
use super::external_checker::ExternalChecker;
use super::{HelperKind, JudgeError, LoadedCase, Outcome, PreparedCase, Program, RunContext};
use crate::check;
use crate::message::{calls, judge as say};
use crate::model::{Checker, Excerpt, OtherAnswer, Settings, Verdict};
use crate::sys::Cancel;
use crate::text::value::Value;

/// A problem's built-in checker, or its own. It belongs to one thread.
pub struct AnswerChecker<'a> {
    pub settings: &'a Settings,
    pub external: Option<ExternalChecker<'a>>,
}

impl<'a> AnswerChecker<'a> {
    pub fn new(
        context: &'a RunContext,
        settings: &'a Settings,
        solver: &Program,
        cancel: &Cancel,
    ) -> Self {
        let start =
            |program: &Program| ExternalChecker::new(context, HelperKind::Checker, program, cancel);
        Self { settings, external: solver.checker.as_deref().map(start) }
    }

    pub fn check(
        &mut self,
        case: &mut PreparedCase<'_>,
        mut answer: impl Read + Seek,
    ) -> Result<Outcome, JudgeError> {
        let mut value = None;
        if case.has_values {
            let mut bytes = Vec::new();
            answer.read_to_end(&mut bytes)?;
            match call::reply(&String::from_utf8_lossy(&bytes), case.is_call()) {
                Reply::Value(given) => value = Some(given),
                Reply::NoValue(why) => return Ok(Outcome::failed(Verdict::Wa, why)),
                Reply::Misfit(why) => return Err(say::in_file(&case.loaded.input.name, why).into()),
                Reply::Missing => return Ok(Outcome::failed(Verdict::Re, say::exited_early())),
            }
        }
        let is_built_in = self.external.is_none();
        if is_built_in
            && value.as_ref().is_some_and(|it| is_also_accepted(self.settings, case.loaded, it))
        {
            return Ok(Outcome::accepted());
        }
        let checker = case.loaded.checker(self.settings);
        let Some(expected) = &mut case.loaded.expected else {
            return Ok(Outcome::failed(Verdict::Na, say::no_expected_output())
                .with_hint(say::hint_bless()));
        };
        if let Some(external) = &mut self.external {
            let expected = Excerpt::read(expected.contents.reader()?)?;
            let mut outcome = external.check(&checker, case.loaded, answer, value)?;
            if let Some(failure) = &mut outcome.failure {
                failure.expected = expected;
            }
            return Ok(outcome);
        }
        let outcome = match (&case.expected_value, value) {
            (Some(expected), Some(given)) => {
                let may_lack_quotes = self.settings.quotes_optional && case.loaded.is_stored;
                let listed = case.call.as_ref().map_or(&[][..], call::Request::calls);
                match listed {
                    [] => compare_values(&checker, expected, &given, may_lack_quotes),
                    _ => Outcome::checked(check::calls(&checker, listed, expected, &given)),
                }
            }
            _ => {
                let mut expected = expected.contents.reader()?;
                Outcome::checked(check::streams(&checker, &mut expected, &mut answer)?)
            }
        };
        if outcome.verdict != Verdict::Wa || !self.settings.several_answers {
            return Ok(outcome);
        }
        let message = calls::may_be_right(&outcome.message);
        Ok(Outcome { message, ..outcome }.with_hint(calls::hint_complete_checker()))
    }
}

fn is_also_accepted(settings: &Settings, case: &mut LoadedCase, given: &Value) -> bool {
    let is_given =
        |other: &&OtherAnswer| check::values(&settings.checker, &other.output, given).is_none();
    let mut same = settings.also_accepted.iter().filter(is_given);
    same.any(|other| case.arguments().is_ok_and(|arguments| arguments == other.arguments))
}

fn compare_values(
    checker: &Checker,
    expected: &Value,
    given: &Value,
    may_lack_quotes: bool,
) -> Outcome {
    let mismatch = check::values(checker, expected, given);
    if mismatch.is_none() || !may_lack_quotes {
        return Outcome::checked(mismatch);
    }
    match check::values(checker, &quoted_like(expected, given), given) {
        None => Outcome { message: say::passes_as_a_string(), ..Outcome::accepted() },
        mismatch => Outcome::checked(mismatch),
    }
}

/// `expected` with quotes around each number or boolean for which `actual` has a string.
fn quoted_like(expected: &Value, actual: &Value) -> Value {
    match (expected, actual) {
        (Value::Int(_) | Value::Float(_) | Value::Bool(_), Value::Str(_)) => {
            Value::Str(expected.to_string())
        }
        // A judge's list has items of one type, so the first one decides for all.
        (Value::List(items), Value::List(given)) if !given.is_empty() => {
            let model = given.iter().find(|item| item.as_list() != Some(&[])).unwrap_or(&given[0]);
            Value::List(items.iter().map(|item| quoted_like(item, model)).collect())
        }
        _ => expected.clone(),
    }
}
