//! Checks the answer of a run that stayed within its limits.

use std::io::{Read, Seek};

use super::call::{self, Reply};
use super::external_checker::ExternalChecker;
use super::{HelperKind, JudgeError, Outcome, PreparedCase, Program, RunContext};
use crate::check;
use crate::message::judge as say;
use crate::model::{Checker, Excerpt, Settings, Verdict};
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
        match (&case.expected_value, value) {
            (Some(expected), Some(given)) => {
                let may_lack_quotes = self.settings.quotes_optional && case.loaded.is_stored;
                let calls = case.call.as_ref().map_or(&[][..], call::Request::calls);
                Ok(match calls {
                    [] => compare_values(&checker, expected, &given, may_lack_quotes),
                    _ => Outcome::checked(check::calls(&checker, calls, expected, &given)),
                })
            }
            _ => {
                let mut expected = expected.contents.reader()?;
                Ok(Outcome::checked(check::streams(&checker, &mut expected, &mut answer)?))
            }
        }
    }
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
